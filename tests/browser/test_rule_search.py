"""The Rules tab answers the question that was asked."""

import json
import shutil
import subprocess

import pytest

from skipbo_widget.engine.language import speaking
from skipbo_widget.table.home.questions import ask
from skipbo_widget.table.home.rules import rules_tab

from ..helpers import ROOT
from .conftest import unavailable

pytestmark = pytest.mark.browser
ASKED = {
    "en": {
        "do I have to discard": "must-discard",
        "can I discard more than one card": "on-discard",
        "how many points": "score",
        "the deck is empty": "run-out",
        "I cant go": "stuck",
        "I can’t go": "stuck",
        "nobody has the next number": "stuck",
        "can I start a fifth pile": "fifth",
        "do colours matter": "colours",
        "two skip bos in a row": "wild-wild",
        "can i throw away a joker": "wild-discard",
        "how old to play": None,
        "pizza": None,
        "?": None,
    },
    "de": {
        "muss ich ablegen": "must-discard",
        "ziehstapel leer": "run-out",
        "wie viele punkte": "score",
        "Pizza": None,
    },
    "es": {"tengo que descartar": "must-discard", "se acabo el mazo": "run-out", "importa el color": "colours"},
}


@pytest.mark.parametrize("language", ASKED)
def test_the_answer_comes_first_with_few_others(language):
    if not (shutil.which("node") and (ROOT / "node_modules/minisearch").is_dir()):
        unavailable("This test needs Node and MiniSearch. Run: npm ci")
    with speaking(language):
        request = json.dumps({"tab": rules_tab(), "questions": list(ASKED[language])})
        expected = {question: [ask(name)] if name else [] for question, name in ASKED[language].items()}
    command = ["node", "tests/browser/rule_search.mjs"]
    answer = subprocess.run(command, input=request, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    found = dict(zip(expected, json.loads(answer.stdout), strict=True))
    assert {question: titles[:1] for question, titles in found.items()} == expected
    assert max(map(len, found.values())) <= 3
