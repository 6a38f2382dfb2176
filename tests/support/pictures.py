"""An SVG picture, as far as a test can see it."""

import re
from xml.etree import ElementTree

_SVG = "{http://www.w3.org/2000/svg}"


class Picture:
    def __init__(self, svg):
        self._root = root = ElementTree.fromstring(svg)
        assert root.tag == f"{_SVG}svg"
        assert root.get("viewBox")
        self.title, self.description = (root.findtext(_SVG + tag) for tag in ("title", "desc"))
        self.texts = [text.text or "" for text in root.iter(f"{_SVG}text")]
        self.tags = {element.tag.removeprefix(_SVG) for element in root.iter()}

    @property
    def numbers(self):
        """Those in the title."""
        return [float(one) for one in re.findall(r"-?\d+\.?\d*", self.title.replace(",", ""))]

    def place_of(self, words):
        """Of the first text that reads so."""
        text = next(one for one in self._root.iter(f"{_SVG}text") if one.text == words)
        return float(text.get("x")), float(text.get("y"))
