#pragma once

#include "app/Program.h"
#include "platform/Console.h"

#include <CLI/CLI.hpp>
// After the library, which may bring in Windows' macros.
#include "platform/PlainWords.h"

#include <optional>
#include <sstream>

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
        std::ostringstream text;
        const bool wasAskedFor = app.exit(error, text, text) == 0;
        print(wasAskedFor ? StandardStream::Output : StandardStream::Error, QByteArray::fromStdString(text.str()));
        return wasAskedFor ? kDone : kWrongUsage;
    }
    return std::nullopt;
}

} // namespace tsumiki
