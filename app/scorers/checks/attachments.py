"""Judges that see the row's images and PDFs."""

from dataclasses import replace

from pydantic import Field

from app.scorers.checks.base import ModelCheck
from app.scorers.checks.grades import Subject
from proofboard.rendering.attachments import Attached, readable_in
from proofboard.rendering.templates import Bindings


class AttachmentCheck(ModelCheck):
    """A judge that is sent the same images and PDFs as the columns."""

    attachments: bool = Field(
        True,
        title="Show it the attachments",
        description="The images and PDFs that any column sends. Turn it off for a text-only model.",
    )

    @property
    def sees_attachments(self) -> bool:
        return self.attachments

    def split_files(self, subject: Subject) -> tuple[Subject, list[Attached]]:
        """The subject as templates read it, and the files to send beside them."""
        if not subject.attached:
            return subject, []
        case, fields = subject.case, subject.attached
        files = readable_in(Bindings(case.input, metadata=case.metadata), fields if self.attachments else ())
        return replace(subject, case=case.masked(fields)), list(files)
