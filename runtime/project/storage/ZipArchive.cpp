#include "project/storage/ZipArchive.h"

#include "platform/Disk.h"
#include <zip.h>

#include <limits>
#include <memory>
#include <mutex>

namespace tsumiki {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using Entry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

/// 1 January 1980 as a DOS date: a fixed day that no time zone shifts.
constexpr zip_uint16_t kFixedDate = (1 << 5) | 1;

ZipSource sourceOf(const QByteArray& bytes)
{
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

Archive openArchive(const ZipSource& source, int flags)
{
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    // The archive took over one reference.
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

bool addFile(zip_t* archive, const QString& name, const QByteArray& bytes)
{
    const ZipSource source = sourceOf(bytes);
    const zip_int64_t index = zip_file_add(archive, name.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0)
        return false;
    zip_source_keep(source.get());
    constexpr zip_uint32_t compressionLevel = 6;
    return zip_file_set_dostime(archive, index, 0, kFixedDate, 0) == 0
        && zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, compressionLevel) == 0;
}

} // namespace

Result<QByteArray> writeZip(const FileSet& files)
{
    const auto failed
        = [] { return failure(Text::tr("The bundle could not be packed. Free some memory and try again.")); };
    const ZipSource output(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive = openArchive(output, ZIP_TRUNCATE);
    for (const auto& [name, bytes] : files) {
        if (!archive || !addFile(archive.get(), name, bytes))
            return failed();
    }
    if (zip_close(archive.get()) != 0)
        return failed();
    static_cast<void>(archive.release()); // NOLINT(bugprone-unused-return-value): zip_close freed it

    zip_stat_t stat;
    if (zip_source_stat(output.get(), &stat) != 0 || zip_source_open(output.get()) != 0)
        return failed();
    QByteArray packed(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    const bool isWhole = zip_source_read(output.get(), packed.data(), packed.size()) == packed.size();
    zip_source_close(output.get());
    return isWhole ? Result<QByteArray>(packed) : failed();
}

struct ZipReader::State {
    /// The archive reads these, unless it reads a file.
    QByteArray bytes;
    Archive archive{nullptr, zip_discard};
    std::vector<ZipEntry> entries;
    std::mutex mutex;
};

Result<ZipReader> ZipReader::ofBytes(const QByteArray& bytes)
{
    auto state = std::make_shared<State>();
    state->bytes = bytes;
    state->archive = openArchive(sourceOf(state->bytes), ZIP_RDONLY);
    return listed(std::move(state));
}

Result<ZipReader> ZipReader::ofFile(const QString& path)
{
    auto state = std::make_shared<State>();
    state->archive.reset(zip_open(pathForLibraries(path).constData(), ZIP_RDONLY, nullptr));
    return listed(std::move(state));
}

Result<ZipReader> ZipReader::listed(std::shared_ptr<State> state)
{
    if (!state->archive)
        return failure(Text::tr("it is damaged, or is not a Tsumiki bundle. Export or download it again."));
    for (zip_stat_t stat; zip_stat_index(state->archive.get(), state->entries.size(), 0, &stat) == 0;) {
        const auto size = std::min<zip_uint64_t>(stat.size, std::numeric_limits<qint64>::max());
        state->entries.push_back({QString::fromUtf8(stat.name), static_cast<qint64>(size)});
    }
    ZipReader reader;
    reader.m_state = std::move(state);
    return reader;
}

const std::vector<ZipEntry>& ZipReader::entries() const
{
    return m_state->entries;
}

Result<QByteArray> ZipReader::read(std::size_t index) const
{
    const auto& [name, size] = entries().at(index);
    const std::scoped_lock lock(m_state->mutex);
    const Entry entry(zip_fopen_index(m_state->archive.get(), index, 0), zip_fclose);
    // Asking for one byte more reaches the checksum, and shows up an entry that is longer than it claims.
    QByteArray content(size + 1, Qt::Uninitialized);
    if (!entry || zip_fread(entry.get(), content.data(), content.size()) != size)
        return failure(damagedEntry(name));
    content.truncate(size);
    return content;
}

QString damagedEntry(const QString& name)
{
    return fill(Text::tr("%1 in it is damaged. Export or download the game again."), name);
}

Result<FileSet> readZip(const QByteArray& bytes, const std::function<Result<>(const std::vector<ZipEntry>&)>& admit)
{
    const Result<ZipReader> zip = ZipReader::ofBytes(bytes);
    if (const Result<> admitted = zip.and_then([&](const ZipReader& open) { return admit(open.entries()); }); !admitted)
        return failure(admitted.error());

    FileSet files;
    for (std::size_t index = 0; index < zip->entries().size(); ++index) {
        const QString& name = zip->entries()[index].name;
        const Result<QByteArray> content = zip->read(index);
        if (!content || !files.emplace(name, *content).second)
            return failure(damagedEntry(name));
    }
    return files;
}

} // namespace tsumiki
