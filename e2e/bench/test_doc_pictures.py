"""Small runs of the commands that make the pictures in docs/."""

from xml.etree import ElementTree

from e2e.bench import fair, screenshot
from e2e.bench.sample import Sample


def test_the_screenshots_scenes_are_staged_and_set_side_by_side(new_table):
    table = new_table((screenshot.WIDTH, screenshot.HEIGHT))
    hinting, *_, reviewing = screenshot.SCENES
    pictures = [screenshot.photograph(table, *scene) for scene in (hinting, reviewing)]
    page = table.page.context.browser.new_page()
    jpeg = screenshot.side_by_side(page, pictures)
    size = page.locator("p").bounding_box()
    page.close()
    assert jpeg.startswith(b"\xff\xd8")
    assert (size["width"], size["height"]) == (
        2 * screenshot.WIDTH + screenshot.GAP,
        screenshot.HEIGHT,
    )


def test_the_calibration_plot_has_a_point_for_each_band_that_is_printed(tmp_path, capsys):
    plot = tmp_path / "calibration.svg"
    fair.report(Sample(range(1, 2), ["klondike-3"], None, plot))
    bands = capsys.readouterr().out.partition("Stated chances")[2].count("| klondike-3 |")
    assert len(ElementTree.parse(plot).findall("{*}circle")) == bands > 0
