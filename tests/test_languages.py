"""Every catalogue is whole, and a game in another language has no English left in it."""

import ast as python
import copy
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast

import pentapolis
from pentapolis.cli.samples import NAMES, samples
from pentapolis.cli.translation import catalogue_folders
from pentapolis.core import phrasing
from pentapolis.core.language import ENGLISH, best_of, languages, speaking
from pentapolis.core.match import Match
from pentapolis.core.messages import Catalogue
from pentapolis.core.proofreading import _nodes, faults, is_referred_to
from pentapolis.core.registry import game_class
from pentapolis.drawing.lettering import text_width

SOURCE = Path(pentapolis.__file__).parent
GAMES = ["elasund", "empirebuilder", "micro-architects", "rebuild", "lineage"]
FOLDERS = [folder for folder in catalogue_folders() if folder.is_relative_to(SOURCE)]
each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
PSEUDO = "en-XA"
FOREIGN = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ",
)


@each_folder
@pytest.mark.parametrize("language", languages())
def test_a_language_has_no_faults(folder, language):
    assert list(faults(folder, language)) == []


@each_folder
def test_every_english_message_is_used(folder):
    code = SOURCE if folder.parent.name == "core" else folder.parent
    texts, shapes = set(), set()
    for file in code.rglob("*.py"):
        for node in python.walk(python.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, python.Constant) and isinstance(node.value, str):
                texts.add(node.value.partition(".")[0].replace(" ", "-"))
            elif isinstance(node, python.JoinedStr):
                parts = [getattr(part, "value", None) for part in node.values]
                shape = "".join(part if isinstance(part, str) else "*" for part in parts)
                if re.fullmatch(r"[a-z*-]*[a-z][a-z*-]*", shape := shape.partition(".")[0]):
                    shapes.add(shape.replace("*", ".*"))
    for file in (*code.rglob("*.js"), *code.rglob("*.html")):
        texts |= set(re.findall(r"""["']([\w-]+)(?=["'])""", file.read_text(encoding="utf-8")))
    # The kit finds the words of an ability's part by its key.
    parts = "noun", "moment", "if", "effect", "sign"
    texts |= {f"{part}-{key}" for part in parts for key in texts}
    messages = phrasing.entries(folder, ENGLISH)
    unused = [
        key
        for key in messages.keys() - texts
        if not key.startswith(phrasing.STOCK)
        and not any(re.fullmatch(shape, key) for shape in shapes)
        and not is_referred_to(key, messages)
    ]
    assert unused == []


def test_every_message_that_a_page_names_exists():
    table = SOURCE / "table"
    files = (*table.rglob("*.js"), *table.rglob("*.html"))
    texts = "".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"""\bsay\(\s*["']([\w-]+)""", texts))
    assert named and named <= phrasing.entries(table / "words", ENGLISH).keys()


def test_a_pages_script_has_no_english_of_its_own():
    scripts = (SOURCE / "table" / "static").glob("p*/*.js")  # the lab is English
    code = "\n".join(script.read_text(encoding="utf-8") for script in scripts)
    code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*|\$\{[^{}]*}", "", code)
    texts = (text for pair in re.findall(r'"([^"\n]*)"|`([^`]*)`', code) for text in pair)
    capitalised = {word for text in texts for word in re.findall(r"\b[A-Z][a-z]+\b", text)}
    of_the_browser = {"Arrow", "Enter", "Escape", "Notification", "Bearer", "Content", "Type"}
    assert capitalised - of_the_browser == {"Pentapolis"}


def test_the_servers_stock_sentences_read_as_its_code_has_them():
    code = "\n".join(
        python.unparse(python.parse(file.read_text(encoding="utf-8")))
        for file in (SOURCE / "table").rglob("*.py")
    ).replace("\\'", "'")
    made_of_parts = ("stock-no-hint", "stock-no-review", "stock-took", "stock-undid")
    made_of_parts += ("stock-not-found", "stock-this-table-cannot-be-opened")
    for key, message in phrasing.entries(SOURCE / "table" / "words", ENGLISH).items():
        if key.startswith(phrasing.STOCK) and not key.startswith(made_of_parts):
            assert all(text.value in code for text in _nodes(message, ast.TextElement)), key


def refusals_in(file):
    """The text of each `Refusal(status, text)` and its like, with 7 for whatever is filled in."""

    def texts(node):
        match node:
            case python.Constant():
                return [node.value]
            case python.JoinedStr():
                return ["".join(texts(part)[0] for part in node.values)]
            case python.IfExp():
                return texts(node.body) + texts(node.orelse)
        return ["7"]

    for node in python.walk(python.parse(file.read_text(encoding="utf-8"))):
        match node:
            case python.Call(python.Name("Refusal"), [_, text]):
                yield from texts(text)
            case python.Call(python.Attribute(attr="__init__"), [python.Constant(int()), text]):
                yield from texts(text)


REFUSED_IN_ENGLISH = {
    # Only a program or a wrongly set up server meets these.
    "7.",
    "The request is over the limit of 7 bytes.",
    "Send JSON, with the header Content-Type: application/json.",
    "Send the token as Authorization: Bearer TOKEN.",
    "This needs a token: send Authorization: Bearer TOKEN.",
    "A socket takes one greeting and nothing more. Send moves by POST.",
    "A replay stops before each decision, and at 7.",
    "This game has no figure 7.",
    "This table's seats run from 0 to 7.",
    "The subscription's keys are not valid.",
    # These pass on another error's own words.
    "7",
    "7: 7.",
    # The hint's and the review's each have a line.
    "No 7 could be worked out.",
}


def test_every_refusal_that_a_page_can_meet_has_its_line():
    table = SOURCE / "table"
    stock = [
        phrasing.stock_wording(message)
        for key, message in phrasing.entries(table / "words", ENGLISH).items()
        if key.startswith(phrasing.STOCK)
    ]
    # The lab is English, and the guard speaks to whoever set up the server.
    english = ("lab_pages", "versions.py", "playtests.py", "guard.py")
    files = [
        file for file in table.rglob("*.py") if not {*file.relative_to(table).parts} & {*english}
    ]
    raised = {text for file in files for text in refusals_in(file)}
    unlisted = {text for text in raised if not any(re.fullmatch(line, text) for line in stock)}
    assert unlisted == REFUSED_IN_ENGLISH


@pytest.fixture(scope="module")
def pseudo_language():
    """English in other letters."""
    real = phrasing.resources

    @cache
    def resources(folder, language):
        if language != PSEUDO:
            return real(folder, language)
        files = copy.deepcopy(real(folder, ENGLISH))
        for text in _nodes([*files.values()], ast.TextElement):
            text.value = text.value.translate(FOREIGN)
        for call in _nodes([*files.values()], ast.FunctionReference):
            if call.id.name == "JOIN":
                joint = call.arguments.positional[1]
                joint.value = joint.value.translate(FOREIGN)
        return files

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(phrasing, "resources", resources)
        yield PSEUDO


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_in_a_pseudo_language_shows_no_english(game_id, pseudo_language):
    game = pentapolis.load(game_id)
    english = set(samples(game, 1))  # first, so that a cache could leak it
    with speaking(pseudo_language):
        foreign = set(samples(game, 1))
        about = game_class(game_id).shown_about()
    foreign |= {("about", text) for text in (about.title, about.pitch, about.credit)}
    typed = {word for text in game.action_texts for word in re.findall(r"[a-z]+", text.lower())}
    typed |= {word[:7] for word in typed}  # as a grid cuts them
    left = {
        word: (where, text)
        for where, text in foreign
        for word in re.findall(r"[A-Za-z]{3,}", text)
        if word not in (*NAMES, "EmpireBuilder", "REBUILD", "III")
        and not (where == "terminal" and word.lower() in typed)  # moves are typed in English
    }
    assert not left, str(left)
    assert not any(re.search("[\u0430-\u044f]", text) for _, text in english)


def test_the_terminal_shows_the_readers_word_beside_the_one_that_is_typed():
    def shown(game_id, code):
        match = Match(game := pentapolis.load(game_id, 2))
        match.roll()
        with speaking(code):
            return game.artist.text(match.state.view(0), ["Ada", "Ben"]), game.words.name("Well")

    assert re.search(r"Ada \(Red\)|Ben \(Blue\)", shown("rebuild", "en")[0])
    assert re.search(r"Ada \(Rot, Red\)|Ben \(Blau, Blue\)", shown("rebuild", "de")[0])
    text, well = shown("elasund", "pl")
    assert well != "Well" and re.search(rf"^  well .*\({well}\)$", text, re.MULTILINE)
    assert "(Well)" not in shown("elasund", "en")[0]


def catalogue_of(folder, **files):
    for language, text in files.items():
        (folder / language).mkdir()
        (folder / language / "game.ftl").write_text(text, encoding="utf-8")
    return Catalogue(folder)


def test_a_cards_name_takes_its_gender_and_case(tmp_path):
    say = catalogue_of(
        tmp_path,
        en="stock-well = Well\nrazes = { $who } razes the { $card }\n",
        pl="stock-well = { $case ->\n [acc] Studnię\n *[nom] Studnia\n }\n .gender = f\n"
        "razes = { $who } burzy { GENDER($card) ->\n [f] swoją\n *[m] swój\n }"
        ' { NAME($card, case: "acc") }\n',
    )
    with speaking("pl"):
        assert say("razes", who="Well", card="Well") == "Well burzy swoją Studnię"
        assert say("razes", who="Ada", card="My Mill") == "Ada burzy swój My Mill"
        assert (say.name("Well"), say.name("well")) == ("Studnia", "well")
    assert say("razes", who="Ada", card="Well") == "Ada razes the Well"


def test_a_stored_sentence_is_retold_with_its_facts(tmp_path):
    say = catalogue_of(
        tmp_path, en="stock-back = { $name } is back.\n", de="stock-back = { $name } ist zurück.\n"
    )
    with speaking("de"):
        assert say.retold("Ada (2) is back.") == "Ada (2) ist zurück."
        assert say.retold("Something else.") == "Something else."


def test_each_kind_of_fault_is_found(tmp_path):
    catalogue_of(
        tmp_path, en="a = { $x }\nb = B\nc = C\n", de="a = { $y }\nc = { oops\nd = { e }\n"
    )
    found = [fault.partition(" (")[0] for fault in faults(tmp_path, "de")]
    assert found == [
        "game.ftl: syntax error",
        "a: nobody gives $y",
        "a: $x is left out",
        "b: missing",
        "c: missing",
        "d: unused",
        "e: no such message or attribute",
    ]


def test_the_first_wish_that_can_be_met_counts(monkeypatch):
    monkeypatch.setattr("pentapolis.core.language.languages", lambda: ["en", "de", "pt-BR"])
    assert best_of(["", "xx", "de_AT.UTF-8", "en"]) == "de"
    assert best_of(["pt-br"]) == "pt-BR"
    assert best_of(["../x", "C"]) == "en"


def test_an_accent_adds_no_width():
    assert text_width("żółć", 10) == pytest.approx(text_width("zolc", 10), abs=0.2)
