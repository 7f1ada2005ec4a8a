"""What a roster's headings and labels mean, as gradebooks and people write them in the three languages."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal

Role = Literal["name", "first", "last", "id", "group", "grade", "maximum", "modified", "downloaded", "end", ""]
Label = Literal["maximum", "other", ""]

# The patterns are for a text as `words_of` spells it, joined.
_ROLES: dict[Role, str] = {
    "name": "student|name|fullname|studentname|learner|pupil|vollstandigername|schuler(?:in)?|studierender?"
    "|nombrecompleto|estudiante|alumn[oa]",
    "first": "firstname|givenname|forename|vorname|nombre",
    "last": "lastname|surname|familyname|nachname|familienname|apellidos?",
    "id": "id|sisuserid|sisloginid|integrationid|orgdefinedid|userid|username|login|identifier"
    "|(?:id|student|pupil)(?:id|number|no|nr)|email(?:address|adresse)?|mail"
    "|idnummer|kennung|anmeldename|benutzername|(?:matrikel|schuler)(?:nummer|nr)"
    "|numerodeid|identificador|nombredeusuario|direcciondecorreo(?:electronico)?|correo(?:electronico)?",
    "group": "section|rootaccount|class|group|institution|department|klasse|gruppe|abteilung|seccion|clase|grupo"
    "|institucion|departamento",
    # Moodle's grading worksheet
    "grade": "grade|bewertung|calificacion",
    "maximum": "maximumgrade|bestwertung|calificacionmaxima",
    "modified": "lastmodifiedgrade|zuletztgeandertbewertung|ultimamodificacioncalificacion",
    # Moodle's export of grades, and Brightspace's
    "downloaded": "lastdownloadedfromthiscourse|zuletztausdiesemkursgeladen|ultimadescargadeestecurso",
    "end": "endoflineindicator",
}
_LABELS: dict[Label, str] = {
    "maximum": "(?:max|maximum|maximal|maximale|possible)?(?:points|punkte|punktzahl|puntos|marks|score)?"
    "(?:possible|posibles|max)?|outof|maximo|hochstpunktzahl",
    "other": "(?:due)?date|due|weight|category|(?:class)?average|total|datum|gewicht|summe|gesamt|durchschnitt"
    "|fecha|peso|promedio",
}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""})


def words_of(name: str) -> list[str]:
    """List a name's words, whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    return re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def spelled(text: str) -> str:
    """Give a text's letters and digits alone. The sign in “Student #” is a word."""
    return "".join(words_of(text.replace("#", " number")))


def role_of(heading: str) -> Role:
    """Tell what a column holds. An assignment's has no role."""
    letters = spelled(heading)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, letters)), "")


def label_of(text: str) -> Label:
    """Tell what a row holds that has this text where the pupils have their names."""
    letters = spelled(text)
    return next((label for label, pattern in _LABELS.items() if letters and re.fullmatch(pattern, letters)), "")
