"""A segmentation's figures in each layout, against published values, brute force and scikit-learn."""

import numpy as np
import pytest
from masks import config, drawn, iou, regions, save, scores_of, sided, write_counts, write_masks, write_table
from PIL import Image
from sklearn import metrics
from support import FIXTURES, judge, note_codes, refusal, write_text

BOX, EMPTY = drawn((2, 2, 3)), drawn()


def counts(result, label=1):
    return [result["pixels"][label][name] for name in ("tp", "fp", "fn")]


def rate(result, name="regions_found"):
    return result[name]["count"], result[name]["total"]


def patches(is_inside):
    """8-connected, by flooding."""
    left = set(map(tuple, np.argwhere(is_inside).tolist()))
    while left:
        patch = [left.pop()]
        for row, column in patch:
            near = left & {(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
            left -= near
            patch += near
        yield tuple(zip(*patch, strict=True))


def test_the_trained_sample():
    result = judge(FIXTURES / "washer-masks", FIXTURES / "washer-masks" / "nncreport.yaml")
    assert counts(result) == [277, 74, 401]
    assert result["pixels"][1]["iou"]["value"] == pytest.approx(0.368351, abs=1e-6)
    assert (rate(result), result["matrix"]) == ((35, 62), [[60, 0], [26, 34]])


def test_the_cross_of_metrics_reloaded_is_not_flattered_by_empty_pictures(tmp_path):
    truth, empty = drawn((3, 3, 5), size=11), drawn(size=11)
    marked = truth.copy()
    marked[5, 1:10] = marked[1:10, 5] = 255
    pixels = judge(write_masks(tmp_path, [truth, empty, empty], [marked, empty, empty]), config())["pixels"][1]
    assert [pixels[name]["value"] for name in ("iou", "dice")] == pytest.approx([25 / 33, 50 / 58])


def test_nothing_to_find_is_no_pass(tmp_path):
    result = judge(write_masks(tmp_path, [EMPTY], [EMPTY]), config(regions(), iou()))
    assert [each["status"] for each in result["criteria"]] == ["inconclusive"] * 2


@pytest.mark.parametrize("seed", range(12))
def test_random_jobs_against_brute_force_and_scikit_learn(tmp_path, seed):
    random, classes, min_area = np.random.default_rng(seed), (2, 3, 5)[seed % 3], (1, 3)[seed % 2]
    truths = random.integers(1, classes, (6, 9, 13), np.uint8) * (
        random.random((6, 9, 13)) < random.random((6, 1, 1)) ** 2 / 2
    )
    scores = random.integers(256, size=(6, 1 if classes == 2 else classes, 9, 13), dtype=np.uint8)
    settings = config(min_area=min_area)
    if classes == 2:
        marks, settings["threshold"] = (scores[:, 0] / 255 >= 0.8).astype(int), {"at_least": 0.8}
    else:
        scores[:, 0] |= 192
        marks, truths[:, 4, 3:6] = scores.argmax(axis=1), 255
    outputs = [list(each) if classes == 5 else np.dstack(each).squeeze() for each in scores]
    result = judge(write_masks(tmp_path, truths, outputs), settings)
    found, clean = [], []
    for truth, mark in zip(truths, marks, strict=True):
        for label in range(1, classes):
            for patch in patches(mark == label):
                mark[patch] *= len(patch[0]) >= min_area
            found += [(mark[patch] == label).any() for patch in patches(truth == label)]
        clean += [] if (truth % 255).any() else [mark[truth == 0].any()]
    assert (rate(result), rate(result, "clean_marked")) == ((sum(found), len(found)), (sum(clean), len(clean)))
    judged = truths[truths < 255], marks[truths < 255]
    for name, score in (("iou", metrics.jaccard_score), ("dice", metrics.f1_score)):
        assert [each[name]["value"] for each in result["pixels"]] == pytest.approx(score(*judged, average=None))


def test_corners_join_and_a_mark_beside_a_region_is_no_find(tmp_path):
    truth = drawn((1, 1, 1), (2, 2, 1), (8, 8, 2))
    result = judge(write_masks(tmp_path, [truth], [drawn((1, 1, 1), (8, 10, 2))]), config())
    assert rate(result) == (1, 2)


def test_min_area_drops_marks_and_never_the_truth(tmp_path):
    speck = drawn((9, 9, 1))
    result = judge(write_masks(tmp_path, [BOX | speck, EMPTY], [BOX | speck, speck]), config(min_area=9))
    assert (rate(result), rate(result, "clean_marked"), counts(result)) == ((1, 2), (0, 1), [9, 0, 1])


def test_grey_is_true_and_marked_from_128(tmp_path):
    picture = drawn((0, 0, 2, 127), (5, 5, 3, 128))
    job = write_masks(tmp_path, [np.dstack([picture] * 3)], [picture])
    assert counts(judge(job, config())) == [9, 0, 0]


@pytest.mark.parametrize(
    ("values", "keys", "total", "note"),
    [
        ((1, 1), {}, 2, None),
        ((1, 200), {}, 1, "masks_faint"),
        ((1, 255), {"truth_value": 1}, 1, "pixels_ignored"),
    ],
)
def test_masks_of_ones_are_decided_over_all_masks(tmp_path, values, keys, total, note):
    job = write_masks(tmp_path, [BOX // 255 * np.uint8(value) for value in values], [BOX, BOX])
    result = judge(job, config(**keys))
    assert rate(result) == (total, total)
    assert note_codes(result) & {"masks_faint", "pixels_ignored"} == {note} - {None}


def test_ones_with_a_white_border_are_a_doubt(tmp_path):
    job = write_masks(tmp_path, [drawn((1, 1, 5), (2, 2, 3, 1))], [BOX])
    assert "masks_ones_and_white" in note_codes(judge(job, config()))


def test_the_person_sample_needs_its_class_number(tmp_path):
    truth = Image.fromarray(drawn((2, 2, 3, 15), (7, 7, 2, 7), (0, 9, 2, 255)))
    truth.putpalette(np.random.default_rng(0).bytes(768))
    job = write_masks(tmp_path, [truth], [drawn((2, 2, 2), (7, 7, 1), (0, 9, 2))], "Sigmoid", overlap=[4], union=[10])
    assert refusal(job, config()).code == "truth_value_needed"
    assert refusal(job, config(truth_value=14)).code == "truth_value_absent"
    assert counts(judge(job, config(truth_value=15))) == [4, 1, 5]


def test_two_channels_and_three_colours(tmp_path):
    assert counts(judge(write_masks(tmp_path / "two", [BOX], [[~BOX, BOX]]), config())) == [9, 0, 0]
    classes, colours = drawn((1, 1, 2, 1), (6, 6, 3, 2)), np.eye(3, dtype=np.uint8) * 255
    result = judge(write_masks(tmp_path / "three", [colours[classes]], [colours[np.minimum(classes, 1)]]), config())
    assert (counts(result, 1), counts(result, 2), rate(result)) == ([4, 9, 0], [0, 0, 9], (1, 2))
    assert "never_marked" in note_codes(result)


def test_any_class_of_the_side_finds_a_region(tmp_path):
    job = write_masks(tmp_path, [drawn((1, 1, 2, 1), (8, 8, 1, 9))], [scores_of(drawn((1, 1, 2, 2)), 4)])
    result = judge(job, config(negative=[1, 2], must_catch="negative"))
    assert (rate(result), result["side_pixels"]["negative"]["iou"]["value"]) == ((1, 1), 1)
    assert "mask_values_ignored" in note_codes(result)


def test_nncs_counts_need_no_picture(tmp_path):
    job = write_counts(tmp_path, [[90, 3, 0, 0], [80, 1, 10, 0]], [[95, 6, 0, 0], [85, 4, 12, 0]])
    result = judge(job, config(iou("40%"), iou(of=3), regions(), iou("50%", of="average")))
    assert [each["iou"]["value"] for each in result["pixels"]] == pytest.approx([170 / 180, 0.4, 10 / 12, None])
    assert result["pixels"][1]["dice"]["value"] == pytest.approx(8 / 14)
    assert [each["status"] for each in result["criteria"]] == ["pass", "inconclusive", "inconclusive", "pass"]
    assert judge(job, config(iou("40%"), min_area=2))["criteria"][0]["reason"] == "no_pictures"


@pytest.mark.parametrize(
    ("file", "pixels", "code"),
    [
        ("0_0000/1.png", None, "linked_output_missing"),
        ("masks/1.png", None, "linked_missing"),
        ("masks/1.png", "not a picture", "linked_broken"),
        ("masks/1.png", drawn(size=13), "linked_sizes"),
        ("masks/1.png", BOX.astype(np.uint16) * 257, "not_eight_bit"),
        ("0_0000/1.png", BOX.astype(np.uint16), "not_eight_bit"),
        ("masks/1.png", np.dstack([BOX, EMPTY, EMPTY]), "mask_in_colour"),
        ("0_0000/1.png", np.dstack([BOX, EMPTY, EMPTY]), "channels_differ"),
    ],
)
def test_an_unfit_file_stops_the_run_with_its_line(tmp_path, file, pixels, code):
    job = write_masks(tmp_path, [BOX] * 3, [BOX] * 3)
    (job / file).unlink()
    if pixels is not None:
        (write_text if isinstance(pixels, str) else save)(job / file, pixels)
    error = refusal(job, config())
    assert (error.code, error.problems[0].line) == (code, 3)


@pytest.mark.parametrize(
    ("head", "row", "code"),
    [
        ("x,y,y'", "a.png,1,0.5", "not_masks"),
        ("x,y__0,y__1,y'__0,y'__1", "a.png,b.png,c.png,d.png,e.png", "not_masks"),
        ("x,y,y'__0,y'__2", "a.png,b.png,c.png,d.png", "channels_unfit"),
        ("x,y,overlap__0,overlap__1,union__0", "a.png,b.png,1,1,1", "counts_unpaired"),
        ("x,y,overlap,union", "a.png,b.png,5,4", "counts_unfit"),
        ("x,y,overlap,union", "a.png,b.png,0.5,4", "counts_unfit"),
    ],
)
def test_other_tables_are_refused(tmp_path, head, row, code):
    assert refusal(write_table(tmp_path, head.split(","), [row.split(",")]), config()).code == code


def test_slips_in_the_config_are_refused(tmp_path):
    two, many = write_masks(tmp_path / "two", [BOX], [BOX]), write_masks(tmp_path / "many", [BOX], [scores_of(BOX, 4)])
    assert "confidence" in str(refusal(two, config(iou(confidence="95%"))))
    assert refusal(two, config({"metric": "accuracy", "min": "90%"})).code == "pictures_need_sides"
    assert refusal(two, sided(must_catch="positive")).code == "background_to_catch"
    assert refusal(two, config(min_area=0)).code == "out_of_range"
    assert refusal(many, config(threshold={"at_least": 0.3})).code == "needs_two_classes"
    assert refusal(many, config()).code == "no_class_numbers"
