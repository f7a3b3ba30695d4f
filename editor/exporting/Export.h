#pragma once

#include "project/storage/ProjectFolder.h"
#include "web/WebPage.h"

namespace tsumiki {

/// `Site` is a zip, as game sites take it: of a small game's web page, or of a large game's page and its packs.
/// `Windows` is a zip too, with a program that holds the page.
enum class Target { Bundle, Web, Site, Windows };

/// What is found of a game before it is sent out.
struct ExportCheck {
    /// It takes a second or so. `folder` is where `project` came from, if it came from one.
    explicit ExportCheck(const Project& project, const ProjectFolder& folder = {});

    /// Any of these stops the export.
    QStringList problems;
    QStringList warnings;
    /// Whether it is a small game that is over one of its totals.
    bool outgrowsBudget = false;
};

/// Refuses at once a game that is too large for that target.
Result<> checkTarget(const Project& project, Target target);
/// Refuses what itch.io would.
Result<> checkSite(const PiecedFiles& files);

/// The bytes of `project`'s bundle, page or zip, unless `check` has found a problem or the whole breaks a limit.
/// Its assets go without their metadata.
Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check);
/// The same, written to `path` whole or not at all. A large game's zip is never all in memory. Once `goesOn` has
/// said no, it must keep to that.
Result<> exportGame(const Project& project, Target target, const ExportCheck& check, const QString& path,
                    const GoesOn& goesOn = alwaysGoOn);

/// What `packGame` makes of a small game's page for `Target::Site`: a zip with nothing but that, as `index.html`.
Result<QByteArray> zipForSites(const QByteArray& page);
/// The same for `Target::Windows`.
Result<QByteArray> zipForWindows(const Project& project, const QByteArray& page);

} // namespace tsumiki
