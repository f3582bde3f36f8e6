"""Writing what comes of a study. Unless a place is named, it goes where a withdrawal erases it."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from peip.errors import BadInput
from peip.profiles.profile import Profile
from peip.profiles.writing import profile_text
from peip.textfile import first_bytes, make_folder, write_file
from peip_lab.reports.document import Report
from peip_lab.reports.folder import write_report
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.fit import fit
from peip_lab.studies.records import Where
from peip_lab.studies.release import Release
from peip_lab.studies.report import SYNTHETIC, study_report

_PRIVATE = "PRIVATE: for the researchers alone. Do not publish this folder."
_FITTED = "# Fitted by `peip study fit`."


def publish_report(
    catalogue: Catalogue, name: str, out: Path | None, synthetic: bool, where: Where | None = None
) -> tuple[Report, Path]:
    study = catalogue.study(name)
    if out:
        catalogue.check_outside(study.name, out, "report")
    refresh_baselines(catalogue.store, study)
    report = study_report(catalogue.store, study, synthetic, where=where)
    kind = ("synthetic-report" if synthetic else "report") + (f"-{where}" if where else "")
    folder = out or catalogue.outputs(study.name) / kind
    return report, write_report(report, folder, {})


def publish_release(
    catalogue: Catalogue,
    name: str,
    folder: Path,
    synthetic: bool,
    identifying: bool,
    progress: Callable[[int, int], None],
    private: bool = False,
) -> Path:
    study = catalogue.study(name)
    release = Release(catalogue, study, synthetic, identifying, private)
    if not release.judged:
        whose = "scripted" if synthetic else "human"
        why = f"; {release.withheld} did not agree to a release" if release.withheld else ""
        raise BadInput(f"{study.name} has no {whose} matches to release{why}")
    catalogue.check_outside(study.name, folder, "release")
    report = study_report(catalogue.store, study, synthetic, for_release=not private)
    if private:
        report = replace(report, banner=f"{_PRIVATE} {report.banner}".strip())
    return write_report(report, folder, {}, release.files(progress))


def publish_profile(
    catalogue: Catalogue,
    name: str,
    out: Path | None,
    synthetic: bool,
    where: Where | None = None,
    charge_delay: bool = False,
) -> tuple[Profile, Path]:
    study = catalogue.study(name)
    if out:
        catalogue.check_outside(study.name, out, "fitted profile")
    profile, notes = fit(catalogue.store, study, synthetic, where, charge_delay)
    file = out or catalogue.outputs(study.name) / f"{profile.id}.yaml"
    if file.is_file() and first_bytes(file, len(_FITTED)) != _FITTED.encode():
        raise BadInput(f"{file}: it exists and is not a fitted profile; choose another name")
    make_folder(file.parent)
    if synthetic:
        notes.insert(0, SYNTHETIC)
    comments = [_FITTED, *(f"# {note}" for note in notes)]
    write_file(file, "\n".join([*comments, profile_text(profile)]).encode())
    return profile, file
