#pragma once

#include "app/Program.h"

#include <CLI/CLI.hpp>

#include <optional>

namespace tsumiki {

/// Adds an option or a positional argument that is read into `target`.
inline CLI::Option* addText(CLI::App& app, const std::string& name, QString& target, const QString& help)
{
    const auto store = [&target](const std::string& value) { target = QString::fromStdString(value); };
    return app.add_option_function<std::string>(name, store, help.toStdString());
}

/// Returns the status to exit with if it printed help, the version or a mistake.
inline std::optional<ExitStatus> parse(CLI::App& app, int argc, char** argv)
{
    app.set_help_flag("-h,--help", Text::tr("Print this help").toStdString());
    app.set_version_flag("--version", TSUMIKI_VERSION, Text::tr("Print the version").toStdString());
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kDone : kWrongUsage;
    }
    return std::nullopt;
}

} // namespace tsumiki
