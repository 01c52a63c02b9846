//! Tells a question whose answer depends on the day on which it is asked.

use super::fold;

/// Not in the catalogues, since a question may be in any language and those are loaded whole.
const PHRASES: &str = include_str!("day_words.txt");

/// A wrong yes costs little: the answer is shared among fewer people.
pub fn depends_on_the_day(question: &str) -> bool {
    let folded = fold(&question.replace(['\'', '’'], " "));
    let words = folded.split(|mark: char| !mark.is_alphabetic());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut phrases = PHRASES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    phrases.any(|phrase| {
        let slots: Vec<_> = phrase.split(' ').collect();
        let fits = |(slot, word): (&&str, &&str)| slot.split('|').any(|choice| choice == *word);
        words.windows(slots.len()).any(|run| slots.iter().zip(run).all(fits))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_phrases_are_written_as_they_are_compared() {
        for phrase in PHRASES.lines().filter(|line| !line.starts_with('#')) {
            assert_eq!(fold(phrase), phrase);
        }
    }

    #[test]
    fn finds_the_day_in_every_language() {
        let dependent = [
            "Can I eat meat today?",
            "What is today's Gospel about?",
            "Is this Friday a solemnity?",
            "Who is the saint of the day?",
            "When is Easter?",
            "¿Cuál es el evangelio del día?",
            "¿Mañana es día de precepto?",
            "Posso comer carne hoje?",
            "Faut-il jeûner aujourd’hui ?",
            "Quando è Pasqua quest'anno?",
            "Was wird nächsten Sonntag gelesen?",
            "Czy dziś jest post?",
            "Apakah hari ini wajib pantang?",
            "Hôm nay có phải kiêng thịt không?",
        ];
        for question in dependent {
            assert!(depends_on_the_day(question), "{question}");
        }
        for question in
            ["Why no meat on Friday?", "What is the Last Supper?", "Gesù ha mai peccato?"]
        {
            assert!(!depends_on_the_day(question), "{question}");
        }
    }
}
