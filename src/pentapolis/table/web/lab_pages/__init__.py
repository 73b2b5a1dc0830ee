"""The designer's pages: download a workbook, upload a changed one, playtest it and play it."""

from pentapolis.table.web.lab_pages.routes import router

__all__ = ["router"]
