"""The designer's workbench: named versions of a game, to playtest, compare, print and play.

The lab itself is imported only when it is used, so that the server starts quickly.
"""

from fastapi import APIRouter, Depends

from pentapolis.table.web.lab_pages import playtest_routes, version_routes
from pentapolis.table.web.lab_pages.workshop import Workshop
from pentapolis.table.web.routes.club import require_club_owner

router = APIRouter(dependencies=[Depends(require_club_owner)])
router.include_router(playtest_routes.router)
router.include_router(version_routes.router)

__all__ = ["Workshop", "router"]
