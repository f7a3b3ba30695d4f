#include "project/storage/Trust.h"

#include "app/Commands.h"
#include "app/Program.h"
#include "project/storage/GameFiles.h"

namespace tsumiki {

Result<> runTrust(const TrustOptions& options)
{
    return openGame(options.game).map([&](const Project& game) {
        setTrusted(game, !options.forgets);
        printMessage(fill(options.forgets ? Text::tr("%1 is no longer trusted.")
                                          : Text::tr("The scripts of %1 may now run on this computer."),
                          options.game));
    });
}

} // namespace tsumiki
