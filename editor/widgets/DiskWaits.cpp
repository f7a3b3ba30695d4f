#include "editor/widgets/DiskWaits.h"

#include "editor/widgets/Dialogs.h"

namespace tsumiki {

bool waitForSave(Document& document, QWidget* parent)
{
    FolderSync& sync = document.sync();
    const auto isOver = [&](std::chrono::milliseconds patience) {
        return !sync.isSaving() || sync.wait(patience) || !sync.isSaving();
    };
    return waitWithProgress(parent, Text::tr("Waiting for the save to finish…"), isOver, {});
}

bool reloadNow(Document& document, QWidget* parent, const QString& failureTitle)
{
    FolderSync& sync = document.sync();
    sync.reload();
    return waitWithProgress(parent, Text::tr("Reading the project's folder…"),
                            std::bind_front(&FolderSync::wait, &sync), {})
        && succeeded(sync.lastReload(), parent, failureTitle);
}

} // namespace tsumiki
