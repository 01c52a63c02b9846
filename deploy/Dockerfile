# Build from the repository's root: docker build -f deploy/Dockerfile -t ambo .
# `--build-context build=FOLDER` takes out/ambo and an empty out/home from there, and compiles nothing.

FROM rust:1.95-slim-bookworm AS build
# `release` makes a smaller program, and needs nearly 5 GiB of memory.
ARG PROFILE=light
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --profile "$PROFILE" --locked \
    && install -D "target/$PROFILE/ambo" /out/ambo \
    && mkdir /out/home

# This base has what the binary needs: glibc, libgcc, CA certificates and tzdata.
# Keep it on the Debian release that builds the binary.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /out/ambo /usr/local/bin/ambo
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/home /ambo
COPY LICENSE-APACHE LICENSE-MIT assets/*-LICENSE.txt /usr/share/doc/ambo/
USER 65532:65532
# Holds bot.toml and data/.
WORKDIR /ambo
ENTRYPOINT ["/usr/local/bin/ambo"]
CMD ["run"]
