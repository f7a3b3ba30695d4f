#pragma once

#include "project/storage/ProjectFolder.h"

namespace tsumiki {

/// `Site` is the web page in a zip, as game sites take it.
enum class Target { Bundle, Web, Site };

/// What is found of a game before it is sent out.
struct ExportCheck {
    /// It takes a second or so. `folder` is where `project` came from, if it came from one.
    explicit ExportCheck(const Project& project, const ProjectFolder& folder = {});

    /// Any of these stops the export.
    QStringList problems;
    QStringList warnings;
};

/// The bytes of `project`'s bundle, page or zip, unless `check` has found a problem or the whole breaks a limit.
/// Its assets go without their metadata.
Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check);

/// What `packGame` makes of a page for `Target::Site`: a zip with nothing but that, as `index.html`.
Result<QByteArray> zipForSites(const QByteArray& page);

} // namespace tsumiki
