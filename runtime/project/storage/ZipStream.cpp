#include "project/storage/ZipStream.h"

#include <QIODevice>

#include <zip.h>

#include <memory>

namespace tsumiki {
namespace {

/// A device as the archive that libzip writes. To be read, it is empty.
struct ZipOutput {
    QIODevice& file;
    const std::function<bool(double done)>& goesOn;
    qint64 expectedBytes = 1;
    Result<> written = {};

    zip_int64_t write(QByteArrayView bytes)
    {
        if (!goesOn(std::min(static_cast<double>(file.pos()) / static_cast<double>(expectedBytes), 1.0)))
            return -1;
        written = writeAll(file, bytes);
        return written ? bytes.size() : -1;
    }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command)
    {
        ZipOutput& output = *static_cast<ZipOutput*>(self);
        QIODevice& file = output.file;
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_WRITE:
            return output.write({static_cast<const char*>(data), static_cast<qsizetype>(size)});
        case ZIP_SOURCE_TELL_WRITE:
            return file.pos();
        case ZIP_SOURCE_SEEK_WRITE:
            return file.seek(zip_source_seek_compute_offset(file.pos(), file.size(), data, size, nullptr)) ? 0 : -1;
        case ZIP_SOURCE_ERROR: {
            const zip_error_t error{ZIP_ER_WRITE, 0, nullptr};
            return zip_error_to_data(&error, data, size);
        }
        default:
            return 0;
        }
    }
};

bool addPieces(zip_t* archive, const QString& name, const QByteArrayList& pieces, Compression compression)
{
    std::vector<zip_buffer_fragment_t> fragments;
    for (const QByteArray& piece : pieces) {
        // libzip only reads them. After an empty one it would read from the wrong place.
        if (!piece.isEmpty())
            fragments.push_back({reinterpret_cast<zip_uint8_t*>(const_cast<char*>(piece.constData())),
                                 static_cast<zip_uint64_t>(piece.size())});
    }
    zip_source_t* source = zip_source_buffer_fragment(archive, fragments.data(), fragments.size(), 0);
    const zip_int64_t index = zip_file_add(archive, name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    constexpr zip_uint16_t firstDayOf1980 = (1 << 5) | 1;
    const auto [method, level]
        = compression == Compression::Quick ? std::pair(ZIP_CM_DEFLATE, 1) : std::pair(ZIP_CM_STORE, 0);
    return zip_file_set_dostime(archive, index, 0, firstDayOf1980, 0) == 0
        && zip_set_file_compression(archive, index, method, level) == 0;
}

} // namespace

Result<> streamZip(QIODevice& file, const PiecedFiles& files, Compression compression,
                   const std::function<bool(double done)>& goesOn)
{
    ZipOutput output{file, goesOn};
    zip_source_t* source = zip_source_function_create(ZipOutput::serve, &output, nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(source, ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    if (!archive) {
        zip_source_free(source);
        return failure(qt_error_string(ENOMEM));
    }
    for (const auto& [name, pieces] : files) {
        if (!addPieces(archive.get(), name, pieces, compression))
            return failure(zip_strerror(archive.get()));
        for (const QByteArray& piece : pieces)
            output.expectedBytes += piece.size();
    }
    if (zip_close(archive.get()) != 0)
        return failure(output.written ? zip_strerror(archive.get()) : output.written.error());
    static_cast<void>(archive.release()); // NOLINT(bugprone-unused-return-value): zip_close freed it
    return {};
}

} // namespace tsumiki
