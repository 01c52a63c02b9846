name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # Debian 12's glibc is the oldest that the packages need, and the one in the image.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)"
      - run: tests/servers/apt-install debhelper lintian
      - run: deploy/package
      - run: lintian --fail-on error target/dist/*.deb
      - name: Install and run the package
        run: |
          apt-get install --yes ./target/dist/*.deb
          echo '!today' | ambo demo
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: |
            target/dist/*.deb
            target/dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make one image of the two programs
        run: |
          for architecture in amd64 arm64; do
            mkdir -p "$architecture/out/home"
            tar --extract --file dist/*-"$architecture.tar.gz" --directory "$architecture/out" \
              --strip-components 2 --wildcards '*/bin/ambo'
            buildah build --file deploy/Dockerfile --platform "linux/$architecture" \
              --build-context "build=$architecture" --manifest ambo .
          done
      - name: Publish the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          buildah manifest push --all ambo "docker://$image:${GITHUB_REF_NAME#v}"
          [[ $GITHUB_REF_NAME == *-* ]] || buildah manifest push --all ambo "docker://$image:latest"
      - name: Publish the packages and their checksums
        working-directory: dist
        run: |
          sha256sum ambo* >SHA256SUMS
          [[ $GITHUB_REF_NAME == *-* ]] && early=true || early=false
          gh release create "$GITHUB_REF_NAME" --verify-tag --prerelease="$early" \
            --notes "CHANGELOG.md lists the changes and the upgrade steps." ambo* SHA256SUMS
