#pragma once

#include "project/storage/Files.h"
#include "tests/support/Suite.h"

namespace tsumiki {

/// For a test class whose every function works in a folder of its own.
class ScratchFolder {
protected:
    void renewScratch() { m_scratch = std::make_unique<QTemporaryDir>(); }

    QString game() const { return at("game"); }
    QString at(const QString& path) const { return m_scratch->filePath(path); }
    QByteArray contents(const QString& path) const { return readFile(at(path), 1 << 20).value_or("missing"); }

    void put(const QString& path, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(at(path)).path());
        VERIFY_OK(writeFile(at(path), bytes));
    }

private:
    std::unique_ptr<QTemporaryDir> m_scratch;
};

} // namespace tsumiki
