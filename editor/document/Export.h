#pragma once

#include "ProjectFolder.h"

namespace tsumiki {

enum class Target { Bundle, Web };

/// What is found of a game before it is sent out.
struct ExportCheck {
    /// It takes a second or so. `folder` is where `project` came from, if it came from one.
    explicit ExportCheck(const Project& project, const ProjectFolder& folder = {});

    /// Any of these stops the export.
    QStringList problems;
    QStringList warnings;
};

/// The bytes of `project`'s bundle or page, unless `check` has found a problem or the whole breaks a limit.
Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check);

} // namespace tsumiki
