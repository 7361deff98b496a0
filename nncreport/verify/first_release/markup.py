"""Whether an HTML report holds only the styles and the markup that release 1.0.0 wrote."""

import hashlib
import re

from nncreport.base.json_data import Json

# What differs from one report's head to the next. The rest, with all the CSS, is constant.
_OWN_TO_A_REPORT = re.compile(
    "|".join(
        (
            r'(?<=<html lang=")[a-z]+',
            r'(?<=<meta name="dcterms.created" content=")[-+:.\dT]+',
            r'(?<=<meta name="nncreport-text-sha256" content=")[0-9a-f]+',
            r"(?<=data:font/otf;base64,)[\w+/=]+",
            r'(?<=@page { @bottom-left { content: ")[\w\\ ]*',
            r"(?<=<title>)[^<]*",
            r'(?<=<script type="application/)(?:json|zlib\+base64)',
            r'(?<=id="nncreport-result">)[^<]*',
        )
    )
)
# Two style sheets were written under this version number.
_HEADS = {
    "586faaf8a5edc098af809da49b2ef256f33e143c531a4e74d6680ccb8ed8106e",
    "7d0f714f160bc11673d71231328374fb4a6fb240c5490fed8964679ca58e29f8",
}
_NUMBER = r"-?[\d.]+(?:e-\d+)?"
_STATUS = "pass|fail|inconclusive|not_judged"
_CELL_STYLES = f"figure|centre|strong|right|wrong|zero|hash|miss|mistake|false_alarm|{_STATUS}"
_PARAGRAPHS = (
    "against|aside|caption|chart-title|code|condition|fact|finding|headline|kicker|lead|lines|paragraph|reason|rest-of"
    "|screen-footer|tally|term|strong (?:miss|mistake|false_alarm)"
)
_DRAWING = "d|x|y|cx|cy|r|fill|stroke|stroke-width|stroke-linejoin|stroke-dasharray|text-anchor"
_TAG = re.compile(
    "|".join(
        (
            r"</\w+>",
            r"<(?:header|h1|h2|h3|b|small|li|tr|th|td|thead|colgroup|title)>",
            r'<header class="with-logo">|<main class="sheet rest">|<ul class="notes">|<section id="\w+">',
            rf'<section class="sheet first" id="page-one" style="--air: {_NUMBER}pt">',
            rf'<div class="(?:card|cards|frame|part|row of-\d+|scroll|terms|under|verdict (?:{_STATUS}))">',
            rf'<p class="(?:{_PARAGRAPHS})">',
            r'<table class="(?:boxes|criteria|dense|groups|matrix|small|whole| )*">',
            r'<table class="matrix[a-z ]*" style="font-size: [1-9][\d.]*pt">',
            rf'<t[dh] class="(?:{_CELL_STYLES}| )*">',
            rf'<col style="width: {_NUMBER}%">|<b style="color: #[0-9a-f]{{6}}">',
            r'<img (?:class="(?:logo|map)" )?src="data:image/[\w+]+;base64,[\w+/=]*" alt="[^"]*">',
            r'<svg class="(?:chart|gauge|icons)" role="img" viewBox="[\d. ]+" width="[\d.]+pt" height="[\d.]+pt"'
            r' font-family="nncreport, sans-serif" font-size="7.5">',
            rf'<(?:path|circle|text)(?: (?:{_DRAWING})="[^"]*")+/?>',
        )
    )
)
# A title is not shown, so it may stand only where a picture begins.
_STRAY_TITLE = re.compile(r'(?<!font-size="7.5">)<title>')
_STATUS_CELL = re.compile(r'<td class="([^"]*)">([✓×△]) (?:Met|Not met|Unproven|達成|未達|保留)</td>')
_STATUS_OF_MARK = {"✓": "pass", "×": "fail", "△": "inconclusive"}


def head_digest(page: str) -> str:
    return hashlib.sha256(_OWN_TO_A_REPORT.sub("", page.partition("<body>")[0]).strip().encode()).hexdigest()


def is_as_written(page: str, result: Json) -> bool:
    body = page.partition("<body>")[2]
    return (
        head_digest(page) in _HEADS
        and all(_TAG.fullmatch(tag) for tag in set(re.findall("<[^>]*>?", body)))
        and not _STRAY_TITLE.search(body)
        and body.count('<p class="screen-footer">') == 1
        and re.findall(r'<div class="verdict (\w+)">', body) == [result["verdict"]]
        and all(style.endswith(_STATUS_OF_MARK[mark]) for style, mark in _STATUS_CELL.findall(body))
    )
