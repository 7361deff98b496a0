import io

import pytest
from PIL import Image
from support import SIDES, WASHERS, note_codes, write_rows, write_text

import nncreport


def save_picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.new("L", (2, 2))
    picture.putpixel((0, 0), 255)
    picture.save(path)
    return path


def shown(tmp_path, written, config=None, **options):
    file = write_rows(tmp_path / "project" / "job" / "output_result.csv", [["x", "y", "y'"], [written, 1, 0.1]])
    report = nncreport.evaluate(file, config, **options)
    picture = report.mistakes.shown[0].picture
    assert ("pictures_missing" in note_codes(report.to_dict())) == (picture is None and not config)
    return picture


def test_misses_come_first_and_the_most_confident_first():
    config = {**SIDES, "threshold": {"of": "negative", "at_least": 0.35}}
    mistakes = nncreport.evaluate(WASHERS / "v1", config).mistakes.shown
    assert [each.kind for each in mistakes] == ["miss"] * 3 + ["false_alarm"] * 3
    scores = [each.score for each in mistakes]
    assert scores == sorted(scores[:3]) + sorted(scores[3:], reverse=True)
    assert all(each.picture for each in mistakes)


@pytest.mark.parametrize("written", ["./data/ng/1.png", "C:\\Users\\sato\\data\\ng\\1.png"])
def test_a_moved_dataset_is_found_and_enlarged_without_blur(tmp_path, written):
    save_picture(tmp_path / "data" / "ng" / "1.png")
    picture = Image.open(io.BytesIO(shown(tmp_path, written).data))
    assert picture.width > 100
    assert {colour for _, colour in picture.getcolors()} == {0, 255}


def test_a_file_that_only_shares_the_name_is_not_shown(tmp_path):
    save_picture(tmp_path / "project" / "1.png")
    save_picture(tmp_path / "project" / "other" / "1.png")
    assert shown(tmp_path, "C:\\data\\ng\\1.png") is None


def test_images_folder(tmp_path):
    save_picture(tmp_path / "renamed" / "1.png")
    assert shown(tmp_path, "C:\\data\\1.png", images=tmp_path / "renamed")


def test_a_network_path_or_url_is_not_followed(tmp_path):
    path = save_picture(tmp_path / "a" / "b" / "1.png")
    (tmp_path / "far" / "1" / "2" / "3").mkdir(parents=True)
    for written in (f"/{path.as_posix()}", path.as_uri()):
        assert shown(tmp_path / "far" / "1" / "2" / "3", written) is None


def test_only_what_decodes_is_embedded(tmp_path):
    write_text(tmp_path / "data" / "1.png", "<svg>a secret</svg>")
    assert shown(tmp_path, "data/1.png") is None


def test_the_gallery_can_be_turned_off(tmp_path):
    save_picture(tmp_path / "data" / "1.png")
    assert shown(tmp_path, "data/1.png", {"gallery": False}) is None
