#pragma once

#include "app/Program.h"

#include <functional>

namespace tsumiki {

struct Command {
    enum class Needs { Nothing, ExactPixels, Desktop };

    std::function<Result<>()> run;
    Needs needs = Needs::Nothing;
};

/// What `tsumiki` was asked to do, or the status to exit with once help or a mistake has been printed.
tl::expected<Command, ExitStatus> parseCommandLine(int argc, char** argv);

} // namespace tsumiki
