"""What is remembered across conversations, and how each answer was reached."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1", tags=["memory"])
