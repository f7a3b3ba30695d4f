#pragma once

#include "project/storage/Files.h"

#include <functional>
#include <memory>

namespace tsumiki {

struct ZipEntry {
    QString name;
    qint64 size = 0; ///< Unpacked, as the archive claims. An entry that holds more or less is damaged.
};

/// The same files always give the same bytes.
Result<QByteArray> writeZip(const FileSet& files);

/// An open zip, whose entries are unpacked one at a time. Copies share it, on any thread.
class ZipReader {
public:
    static Result<ZipReader> ofBytes(const QByteArray& bytes);
    /// The file stays open, and only what is asked for is read of it.
    static Result<ZipReader> ofFile(const QString& path);

    const std::vector<ZipEntry>& entries() const;
    /// It takes as much memory as the entry claims, so check that first.
    Result<QByteArray> read(std::size_t index) const;

private:
    struct State;

    static Result<ZipReader> listed(std::shared_ptr<State> state);

    std::shared_ptr<State> m_state;
};

QString damagedEntry(const QString& name);

/// Unpacks in memory, and only after `admit` has passed the list of entries.
Result<FileSet> readZip(const QByteArray& bytes, const std::function<Result<>(const std::vector<ZipEntry>&)>& admit);

} // namespace tsumiki
