#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// Blocks until the document has done all that it was asked to with its folder.
inline void finishDiskWork(Document& document)
{
    if (!document.sync().wait(std::chrono::minutes(1)))
        qFatal("The document is still busy with its folder.");
}

inline Result<> saveAndWait(Document& document)
{
    Result<> result;
    const QObject listener;
    QObject::connect(&document.sync(), &FolderSync::saveFailed, &listener,
                     [&](const QString& reason) { result = tl::unexpected(reason); });
    document.sync().save();
    finishDiskWork(document);
    return result;
}

inline Result<> reloadAndWait(Document& document)
{
    document.sync().reload();
    finishDiskWork(document);
    return document.sync().lastReload();
}

} // namespace tsumiki
