"""Where the font lies. The page's wheel leaves it out, and the page fetches it on first use."""

from pathlib import Path

FONT = Path(__file__).parent / "fonts" / "NotoSansSC.woff"
