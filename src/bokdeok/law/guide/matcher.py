from pathlib import Path

from bokdeok.core.progress import Progress
from bokdeok.korean import classifier
from bokdeok.korean.classifier import Classifier, Example, softmax
from bokdeok.law.guide.content import Card


class Matcher:
    def __init__(self, folder: Path, cards: list[Card]) -> None:
        self._classifier = Classifier(folder)

    @staticmethod
    def fit(folder: Path, cards: list[Card], progress: Progress) -> None:
        examples = [
            Example(text, card.id)
            for card in cards
            for text in (card.question, card.answer, *card.details, *(a for b in card.asks.values() for a in b))
        ]
        classifier.fit(folder, examples, progress, "생활 안내 준비")

    def rank(self, text: str) -> list[tuple[str, float]]:
        chances = softmax(6 * self._classifier.scores(text))
        return [(self._classifier.labels[i], float(chances[i])) for i in (-chances).argsort()]
