"""The text on a printed sheet, in each language that has a bundled word list.

A language model wrote the translations. Where a language has several plural forms, as Polish does,
the sentence is built so that no noun has to agree with a number.
"""

from typing import NamedTuple


class SheetText(NamedTuple):
    """Everything that a sheet says. The parts in braces are filled by `str.format`."""

    straight_title: str
    bent_title: str
    name: str
    puzzle: str
    answer_key: str
    seed: str
    # The task
    find_one: str
    find_many: str
    write_all: str
    write_long: str
    # The rules
    straight: str
    touch_at_side: str
    touch_at_corner: str
    may_turn: str
    wrap: str
    qu: str
    # The spelling on the board
    respelt: str
    no_joiners: str
    # The key
    first_cells: str
    totals: str
    length: str


SHEET_TEXTS = {
    "en": SheetText(
        straight_title="Word search",
        bent_title="Find the words",
        name="Name:",
        puzzle="Puzzle {number}",
        answer_key="Answer key",
        seed="Seed {seed}",
        find_one="Find this word.",
        find_many="Find these {count} words.",
        write_all="Write down every word that you find.",
        write_long="Write down every word of {length} letters or more.",
        straight="Words run in straight lines: {arrows}",
        touch_at_side="Join tiles that touch at a side.",
        touch_at_corner="Join tiles that touch at a side or a corner.",
        may_turn="A word may turn, but uses no tile twice.",
        wrap="Opposite edges are joined.",
        qu="Each {q} stands for {qu}.",
        respelt="Spelling in the grid: {changes}.",
        no_joiners="Spaces and punctuation are left out.",
        first_cells="The numbers are the row and the column of the first letter, "
        "counted from 1 at the top left.",
        totals="Words: {words}, points: {points}",
        length="Length {length}:",
    ),
    "de": SheetText(
        straight_title="Wortsuchrätsel",
        bent_title="Finde die Wörter",
        name="Name:",
        puzzle="Rätsel {number}",
        answer_key="Lösung",
        seed="Startwert {seed}",
        find_one="Finde dieses Wort.",
        find_many="Finde diese {count} Wörter.",
        write_all="Schreibe alle Wörter auf, die du findest.",
        write_long="Schreibe alle Wörter mit mindestens {length} Buchstaben auf.",
        straight="Die Wörter verlaufen in geraden Linien: {arrows}",
        touch_at_side="Verbinde Felder, die sich an einer Seite berühren.",
        touch_at_corner="Verbinde Felder, die sich an einer Seite oder einer Ecke berühren.",
        may_turn="Ein Wort darf abbiegen, aber kein Feld zweimal benutzen.",
        wrap="Gegenüberliegende Ränder sind verbunden.",
        qu="Jedes {q} steht für {qu}.",
        respelt="Schreibweise im Gitter: {changes}.",
        no_joiners="Leerzeichen und Satzzeichen werden weggelassen.",
        first_cells="Die Zahlen nennen Zeile und Spalte des ersten Buchstabens, "
        "gezählt ab 1 von oben links.",
        totals="Wörter: {words}, Punkte: {points}",
        length="Länge {length}:",
    ),
    "es": SheetText(
        straight_title="Sopa de letras",
        bent_title="Encuentra las palabras",
        name="Nombre:",
        puzzle="Pasatiempo {number}",
        answer_key="Solución",
        seed="Semilla {seed}",
        find_one="Encuentra esta palabra.",
        find_many="Encuentra estas {count} palabras.",
        write_all="Escribe todas las palabras que encuentres.",
        write_long="Escribe todas las palabras de {length} letras o más.",
        straight="Las palabras van en línea recta: {arrows}",
        touch_at_side="Une casillas que se toquen por un lado.",
        touch_at_corner="Une casillas que se toquen por un lado o por una esquina.",
        may_turn="Una palabra puede girar, pero no usa dos veces la misma casilla.",
        wrap="Los bordes opuestos están unidos.",
        qu="Cada {q} equivale a {qu}.",
        respelt="Así se escribe en la cuadrícula: {changes}.",
        no_joiners="Se omiten los espacios y los signos de puntuación.",
        first_cells="Los números son la fila y la columna de la primera letra, "
        "contadas desde 1 a partir de la esquina superior izquierda.",
        totals="Palabras: {words}, puntos: {points}",
        length="Longitud {length}:",
    ),
    "fr": SheetText(
        straight_title="Mots mêlés",
        bent_title="Trouve les mots",
        name="Nom\xa0:",
        puzzle="Grille {number}",
        answer_key="Solution",
        seed="Graine {seed}",
        find_one="Trouve ce mot.",
        find_many="Trouve ces {count} mots.",
        write_all="Écris tous les mots que tu trouves.",
        write_long="Écris tous les mots de {length} lettres ou plus.",
        straight="Les mots se lisent en ligne droite\xa0: {arrows}",
        touch_at_side="Relie des cases qui se touchent par un côté.",
        touch_at_corner="Relie des cases qui se touchent par un côté ou par un coin.",
        may_turn="Un mot peut tourner, mais ne passe pas deux fois par la même case.",
        wrap="Les bords opposés sont reliés.",
        qu="Chaque {q} compte pour {qu}.",
        respelt="Dans la grille, on écrit\xa0: {changes}.",
        no_joiners="Les espaces et la ponctuation sont omis.",
        first_cells="Les nombres indiquent la ligne et la colonne de la première lettre, "
        "comptées à partir de 1 en haut à gauche.",
        totals="Mots\xa0: {words}, points\xa0: {points}",
        length="Longueur {length}\xa0:",
    ),
    "nl": SheetText(
        straight_title="Woordzoeker",
        bent_title="Zoek de woorden",
        name="Naam:",
        puzzle="Puzzel {number}",
        answer_key="Oplossing",
        seed="Startwaarde {seed}",
        find_one="Zoek dit woord.",
        find_many="Zoek deze {count} woorden.",
        write_all="Schrijf alle woorden op die je vindt.",
        write_long="Schrijf alle woorden van {length} letters of meer op.",
        straight="De woorden staan in een rechte lijn: {arrows}",
        touch_at_side="Verbind vakjes die elkaar met een zijde raken.",
        touch_at_corner="Verbind vakjes die elkaar met een zijde of een hoek raken.",
        may_turn="Een woord mag van richting veranderen, maar gebruikt geen vakje twee keer.",
        wrap="Tegenoverliggende randen zijn met elkaar verbonden.",
        qu="Elke {q} staat voor {qu}.",
        respelt="Schrijfwijze in het rooster: {changes}.",
        no_joiners="Spaties en leestekens zijn weggelaten.",
        first_cells="De getallen zijn de rij en de kolom van de eerste letter, "
        "geteld vanaf 1 linksboven.",
        totals="Woorden: {words}, punten: {points}",
        length="Lengte {length}:",
    ),
    "pl": SheetText(
        straight_title="Wykreślanka",
        bent_title="Znajdź słowa",
        name="Imię i nazwisko:",
        puzzle="Łamigłówka {number}",
        answer_key="Rozwiązanie",
        seed="Ziarno {seed}",
        find_one="Znajdź to słowo.",
        find_many="Znajdź wszystkie słowa z listy ({count}).",
        write_all="Zapisz wszystkie słowa, które znajdziesz.",
        write_long="Zapisz wszystkie słowa złożone z co najmniej {length} liter.",
        straight="Słowa biegną w linii prostej: {arrows}",
        touch_at_side="Łącz pola, które stykają się bokiem.",
        touch_at_corner="Łącz pola, które stykają się bokiem lub rogiem.",
        may_turn="Słowo może skręcać, ale nie może przechodzić dwa razy przez to samo pole.",
        wrap="Przeciwległe krawędzie są połączone.",
        qu="Każde {q} oznacza {qu}.",
        respelt="Pisownia w diagramie: {changes}.",
        no_joiners="Spacje i znaki interpunkcyjne są pominięte.",
        first_cells="Liczby to wiersz i kolumna pierwszej litery, "
        "liczone od 1 od lewego górnego rogu.",
        totals="Słowa: {words}, punkty: {points}",
        length="Długość {length}:",
    ),
    "pt": SheetText(
        straight_title="Caça-palavras",
        bent_title="Encontre as palavras",
        name="Nome:",
        puzzle="Passatempo {number}",
        answer_key="Solução",
        seed="Semente {seed}",
        find_one="Encontre esta palavra.",
        find_many="Encontre estas {count} palavras.",
        write_all="Escreva todas as palavras que encontrar.",
        write_long="Escreva todas as palavras com {length} letras ou mais.",
        straight="As palavras estão em linha reta: {arrows}",
        touch_at_side="Ligue casas que se tocam por um lado.",
        touch_at_corner="Ligue casas que se tocam por um lado ou por um canto.",
        may_turn="Uma palavra pode mudar de direção, mas não usa a mesma casa duas vezes.",
        wrap="As bordas opostas estão ligadas.",
        qu="Cada {q} vale por {qu}.",
        respelt="No quadro, escreve-se assim: {changes}.",
        no_joiners="Os espaços e a pontuação são omitidos.",
        first_cells="Os números são a linha e a coluna da primeira letra, "
        "contadas a partir de 1 no canto superior esquerdo.",
        totals="Palavras: {words}, pontos: {points}",
        length="Comprimento {length}:",
    ),
}
