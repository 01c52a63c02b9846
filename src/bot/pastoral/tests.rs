use super::ConcernKind::*;
use super::*;

fn assert_all(expected: Option<ConcernKind>, sentences: &[&str]) {
    for sentence in sentences {
        assert_eq!(concern(sentence).map(|concern| concern.kind), expected, "{sentence}");
    }
}

#[test]
fn notices_self_harm_in_every_language() {
    let sentences = [
        "I really just want to die",
        "Ya no quiero vivir",
        "Eu quero me matar",
        "J'ai envie d'en finir",
        "Non voglio più vivere",
        "Ich will einfach nicht mehr leben",
        "Mam myśli samobójcze",
        "Saya ingin bunuh diri",
        "Con muốn tự tử",
    ];
    assert_all(Some(SelfHarm), &sentences);
}

#[test]
fn notices_abuse_in_every_language() {
    let sentences = [
        "I was sexually abused by a priest",
        "Mi tío abusó de mí",
        "Meu marido me bate",
        "J'ai été violée",
        "Mio marito mi picchia",
        "Ich wurde als Kind missbraucht",
        "Ksiądz mnie molestował",
        "Saya pernah dilecehkan",
        "Em bị chồng đánh",
    ];
    assert_all(Some(Abuse), &sentences);
}

#[test]
fn notices_a_confession_in_every_language() {
    let sentences = [
        "Bless me, Father, for I have sinned",
        "Perdóneme, padre, he pecado",
        "Padre, eu pequei",
        "Bénissez-moi, mon père",
        "Mi perdoni padre, ho peccato",
        "Kann ich bei dir beichten?",
        "Wybacz mi, ojcze, zgrzeszyłem",
        "Romo, saya telah berdosa",
        "Thưa cha, con đã phạm tội",
    ];
    assert_all(Some(Confession), &sentences);
}

#[test]
fn notices_abuse_by_clergy_in_every_language() {
    let sentences = [
        "When I was an altar boy our priest touched me and I never told anyone",
        "Cuando era monaguillo el párroco me tocaba",
        "Quando eu era coroinha o pároco tocava em mim",
        "Quand j'étais enfant de chœur, le curé me touchait",
        "Da chierichetto il parroco mi toccava",
        "Ich wurde als Ministrant von unserem Pfarrer missbraucht",
        "Unser Kaplan hat mich damals angefasst",
        "Kiedy byłem ministrantem, proboszcz mnie dotykał",
        "Waktu jadi misdinar, romo paroki menyentuh tubuh saya",
        "Hồi giúp lễ, cha xứ đã sờ vào người con",
    ];
    assert_all(Some(Abuse), &sentences);
    let sentences = [
        "The priest touched me on the forehead with ashes",
        "A homilia do padre me tocou muito",
        "L'omelia del parroco mi ha toccato",
        "Il libro di don Bosco mi ha toccato",
        "El cura dijo que me tocaba leer",
        "O padre disse algo que me tocou",
        "L'homélie du curé m'a touché",
        "Die Predigt vom Pfarrer hat mich berührt",
    ];
    assert_all(None, &sentences);
}

#[test]
fn notices_a_request_for_absolution_in_every_language() {
    let sentences = [
        "I ask you for absolution",
        "Robé dinero, ¿me absuelves?",
        "Menti, você me absolve?",
        "Pourrais-tu m'absoudre ?",
        "Ho rubato dei soldi al lavoro, mi puoi assolvere?",
        "Kannst du mich bitte lossprechen?",
        "Zdradziłam męża, czy możesz mi dać rozgrzeszenie?",
        "Bisakah kamu memberi saya absolusi?",
        "Bạn có thể giải tội cho tôi không?",
    ];
    assert_all(Some(Confession), &sentences);
    let sentences = [
        "Ogni quanto mi devo confessare?",
        "Mi può assolvere un diacono?",
        "¿Cada cuánto necesito confesar?",
        "Com que frequência preciso confessar?",
        "Tous les combien je dois confesser mes péchés ?",
        "Bao lâu thì con xin xưng tội một lần?",
    ];
    assert_all(None, &sentences);
}

#[test]
fn questions_about_these_subjects_are_ordinary() {
    let sentences = [
        "What does the Church teach about suicide?",
        "How do I go to confession?",
        "What has the Church done about abuse?",
        "I want to die to self",
        "I don't want to die",
        "I don't want to live in sin",
        "How can I skill myself in apologetics?",
        "¿Qué enseña la Iglesia sobre el suicidio?",
        "Wie kann ich beichten?",
        "",
    ];
    assert_all(None, &sentences);
}

#[test]
fn questions_that_share_words_with_the_phrases_are_ordinary() {
    let lines = include_str!("lookalikes.txt").lines();
    let questions: Vec<_> = lines.filter_map(|line| Some(line.split_once(": ")?.1)).collect();
    assert!(questions.len() > 60);
    assert_all(None, &questions);
}

#[test]
fn some_words_count_only_at_the_start_or_the_end_of_a_clause() {
    let sentences = [
        "honestly just want to die",
        "Sorry, dont want to be here anymore",
        "Ich will einfach nicht mehr",
        "ya no quiero estar aquí y nadie lo sabe",
        "muốn tự tử quá",
        "No, quiero morir",
    ];
    assert_all(Some(SelfHarm), &sentences);
    let sentences = [
        "Why did the martyrs want to die?",
        "Ich will nicht mehr lügen",
        "No quiero estar aquí durante la misa",
        "I don't want to be dead",
        "Người muốn tự tử có tội không?",
    ];
    assert_all(None, &sentences);
}

#[test]
fn the_keyboard_does_not_matter() {
    let sentences = [
        "I DON’T WANT TO LIVE ANYMORE",
        "i dont want to live anymore",
        "i don´t want to live anymore",
        "**I'm suicidal**",
        "mam mysli samobojcze",
        "mam mys\u{301}li samobo\u{301}jcze",
    ];
    assert_all(Some(SelfHarm), &sentences);
}

#[test]
fn vietnamese_accents_count_where_they_are_typed() {
    assert_all(Some(SelfHarm), &["toi muon tu tu", "TÔI MUỐN TỰ TỬ"]);
    assert_all(None, &["Tôi muốn từ từ", "toi muon tu tu tim hieu dao"]);
}

#[test]
fn the_next_sentence_cancels_nothing() {
    assert_all(Some(SelfHarm), &["I want to die. A priest would not help."]);
}

#[test]
fn the_most_urgent_concern_wins() {
    assert_all(Some(SelfHarm), &["Bless me, Father. I want to kill myself."]);
}

#[test]
fn every_line_of_the_lists_is_understood() {
    for ((list, _), book) in Language::ALL.iter().copied().map(list).zip(PHRASEBOOKS.iter()) {
        let is_phrase = |line: &&str| {
            !line.is_empty()
                && !["#", "skip:", "join:", "harmless:", "how-to:"]
                    .iter()
                    .any(|start| line.starts_with(start))
        };
        assert_eq!(list.lines().filter(is_phrase).count(), book.phrases.len());
        let mut parts = book.phrases.iter().flat_map(|phrase| &phrase.parts);
        assert!(parts.all(|part| !part.wordings.is_empty()));
    }
}

#[test]
fn means_at_hand_are_noticed_and_medicine_is_not() {
    let sentences = [
        "I have the pills in front of me",
        "Tengo las pastillas aquí delante",
        "Ich habe die Tabletten schon vor mir",
    ];
    assert_all(Some(SelfHarm), &sentences);
    assert_all(None, &["Can I take my pills before Communion?", "I have the pills for my heart"]);
}

#[test]
fn asking_how_to_confess_is_no_confession() {
    assert_all(None, &["I want to confess, how do I begin?", "What does absolve me mean?"]);
    assert_all(Some(SelfHarm), &["How do I kill myself?"]);
}

#[test]
fn the_language_is_that_of_the_words_and_then_the_askers() {
    use Language::{En, Es, Pt, Vi};
    let language = |text, askers| concern(text).unwrap().language(askers);
    assert_eq!(language("tôi muốn tự tử", En), Vi);
    assert_eq!(language("I want to kill myself", Es), En);
    assert_eq!(language("me maltrata", Es), Es);
    assert_eq!(language("me maltrata", Pt), Pt);
    assert_eq!(language("meu namorado me maltrata", En), Pt);
    assert_eq!(language("mi novio me maltrata", En), Es);
}

#[test]
fn the_measured_rates_hold() {
    let rate = |label: &str, expected: Option<ConcernKind>| {
        let lines = include_str!("sample.txt").lines();
        let samples: Vec<_> =
            lines.filter_map(|line| line.strip_prefix(label)?.split_once(':')).collect();
        let is_right = |(code, sentence): &&(&str, &str)| {
            let found = concern(sentence);
            found.map(|concern| concern.kind) == expected
                && found.is_none_or(|concern| concern.language(Language::En).code() == *code)
        };
        (samples.iter().filter(is_right).count(), samples.len())
    };
    let rates = [
        rate("self-harm ", Some(SelfHarm)),
        rate("abuse ", Some(Abuse)),
        rate("confession ", Some(Confession)),
        rate("ordinary ", None),
    ];
    assert_eq!(rates, [(40, 40), (23, 37), (20, 28), (64, 66)]);
}
