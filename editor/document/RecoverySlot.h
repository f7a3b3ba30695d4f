#pragma once

#include "project/storage/ProjectFolder.h"

#include <QLockFile>

namespace tsumiki {

/// The place in the studio's own data folder where one project folder's recovery copy goes.
class RecoverySlot {
public:
    explicit RecoverySlot(const QString& folder);

    /// Keeps other studios from it for as long as it exists. False if one has it already.
    bool claim();
    /// Notes what the folder can be known by under another name, and takes over the copy that it left under one.
    void identify(const Project& onDisk);

    bool isEmpty() const;
    /// Empty where there is no copy.
    QByteArray read() const;
    Result<> write(const QByteArray& bytes) const;
    void clear() const;

private:
    QString m_folder;
    /// Its files' path, without their endings.
    QString m_stem;
    QLockFile m_lock;
    Json m_identity;
};

} // namespace tsumiki
