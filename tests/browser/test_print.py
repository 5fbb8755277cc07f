from zipfile import ZipFile

from driver import address_with, button, enter, expect_maze, field, show
from pdfs import needs_poppler, qr_codes, rendered, texts_of
from playwright.sync_api import expect

from maze_core import generate, loads


def save(page, name, file):
    with page.expect_download(timeout=120_000) as saved:
        button(page, name).click()
    saved.value.save_as(file)
    return file


def test_a_difficulty_picks_a_candidate_and_keeps_to_it(page):
    show(page, "#v=1&rows=8&cols=8&seed=3")
    field(page, "Difficulty").select_option("5")
    expect_maze(page, generate(8, 8, seed=3, difficulty=5))
    enter(page, "Rows", 9)
    expect_maze(page, generate(9, 8, seed=3, difficulty=5))
    assert loads(address_with(page, "rows=9")) == generate(9, 8, seed=3, difficulty=5)


@needs_poppler
def test_a_book_made_in_the_browser_and_again_from_its_link(page, tmp_path, maze_command, server):
    maze = show(page, "#v=1&rows=10&cols=10&view=print")
    enter(page, "Title", "三年级 <b>迷宫</b>")
    enter(page, "Mazes", 3)
    expect(page.locator(".pages img")).to_have_count(4)
    pdf = save(page, "Download PDF", tmp_path / "book.pdf")
    assert "三年级 <b>迷宫</b>" in texts_of(pdf)[0]
    links = [link for picture in rendered(pdf, 200) for link in qr_codes(picture)]
    assert (loads(links[0]), len(set(links))) == (maze, 3)

    again = tmp_path / "again.pdf"
    maze_command(
        "book", "--link", address_with(page, "count=3"), "--base-url", server.url, "-o", again
    )
    assert [link for picture in rendered(again, 200) for link in qr_codes(picture)] == links

    page.pdf(path=tmp_path / "printed.pdf", prefer_css_page_size=True)
    printed = texts_of(tmp_path / "printed.pdf")
    assert len(printed) == 4
    assert "Download" not in "".join(printed)


def test_a_zip_and_a_cancelled_book(page, tmp_path):
    maze = show(page, "#v=1&rows=6&cols=6&view=print&count=2&answers=0")
    expect(page.locator(".pages img")).to_have_count(2)
    archive = ZipFile(save(page, "PNG ZIP", tmp_path / "mazes.zip"))
    assert loads(archive.read("maze-001.png")) == maze
    show(page, "#v=1&view=print&count=500&levels=5")
    button(page, "SVG ZIP").click()
    button(page, "Cancel").click()
    expect(button(page, "Download PDF")).to_be_enabled()
    show(page, "#v=1&view=print&margin=100")
    expect(page.get_by_role("alert")).to_contain_text("do not fit")


def test_fill_the_page_makes_a_wide_maze_as_tall_as_the_paper_allows(page):
    show(page, "#v=1&rows=10&cols=20&view=print")
    button(page, "Fill the page").click()
    expect_maze(page, generate(25, 20, seed=1))  # 180 x 237 mm are free on A4
    expect(page.locator(".pages img")).to_have_count(2)
    expect(button(page, "Fill the page")).to_have_count(0)
