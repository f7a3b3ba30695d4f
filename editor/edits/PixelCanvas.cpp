#include "editor/edits/PixelCanvas.h"

#include "editor/edits/Recolouring.h"
#include "editor/edits/SheetEdits.h"
#include "importers/check/ImageCheck.h"
#include "importers/sheets/Slicing.h"
#include "project/storage/SameBytes.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

/// As many as are read, and as many as are compressed, with no wait that anyone would notice.
constexpr qint64 kPixelsReadAtOnce = qint64{512} * 512;
constexpr qint64 kPixelsStoredAtOnce = qint64{1024} * 1024;

} // namespace

PixelCanvas::PixelCanvas(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] { open({}); });
    connect(&document, &Document::otherFilesChanged, this, &PixelCanvas::follow);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_isLoading = false;
        take(m_work.future().takeResult());
        follow();
    });
}

void PixelCanvas::open(const QString& asset)
{
    if (std::exchange(m_asset, asset) != asset)
        take({});
    follow();
}

void PixelCanvas::noteColour(QRgb colour)
{
    if (!m_loaded.colours.contains(colour))
        m_loaded.colours << colour;
}

void PixelCanvas::setPixel(QPoint point, QRgb colour)
{
    uchar* row = m_loaded.image.scanLine(point.y());
    m_rowsBefore.try_emplace(point.y(), reinterpret_cast<const char*>(row), image().bytesPerLine());
    reinterpret_cast<QRgb*>(row)[point.x()] = colour;
}

void PixelCanvas::revert()
{
    for (const auto& [row, before] : std::exchange(m_rowsBefore, {}))
        std::copy(before.begin(), before.end(), m_loaded.image.scanLine(row));
}

Result<> PixelCanvas::commit(const QString& undoText)
{
    const std::vector<int> rows = changedRows();
    std::optional<BandedPng> png = rows.empty() ? std::nullopt : compressed(rows);
    const QByteArray bytes = png ? png->file() : QByteArray();
    Result<> fits = png ? checkRoomForImage(m_document.project(), m_asset, bytes) : Result<>();
    if (!png || !fits) {
        revert();
        return fits;
    }
    m_rowsBefore.clear();
    m_loaded.png = std::move(*png);
    m_loaded.bytes = bytes;
    m_document.changeFiles({{kAssetFolder + m_asset, bytes}}, undoText);
    return {};
}

PixelCanvas::Loaded PixelCanvas::load(const QByteArray& bytes)
{
    const QImage image = decodeSheet(bytes).value_or(QImage());
    return {bytes, image, BandedPng(image), paletteOf(image)};
}

QByteArray PixelCanvas::bytesInDocument() const
{
    return m_document.project().file(kAssetFolder + m_asset).value_or(QByteArray());
}

void PixelCanvas::follow()
{
    const QByteArray bytes = bytesInDocument();
    if (m_isLoading || isSameBytes(bytes, m_loaded.bytes))
        return;
    if (pixelsIn(ImageFile(bytes).size()) <= kPixelsReadAtOnce)
        return take(load(bytes));
    revert();
    m_isLoading = true;
    m_work.setFuture(QtConcurrent::run(&PixelCanvas::load, bytes));
}

void PixelCanvas::take(Loaded loaded)
{
    m_loaded = std::move(loaded);
    m_rowsBefore.clear();
    Q_EMIT replaced();
}

std::vector<int> PixelCanvas::changedRows() const
{
    std::vector<int> rows;
    for (const auto& [row, before] : m_rowsBefore) {
        if (QByteArrayView(image().constScanLine(row), before.size()) != QByteArrayView(before))
            rows.push_back(row);
    }
    return rows;
}

std::optional<BandedPng> PixelCanvas::compressed(const std::vector<int>& rows)
{
    const auto work = [png = m_loaded.png, pixels = image(), rows] {
        BandedPng updated = png;
        updated.update(pixels, rows);
        return updated;
    };
    if (!runLongWork || std::ssize(rows) * image().width() <= kPixelsStoredAtOnce)
        return work();
    m_isStoring = true;
    std::optional<BandedPng> png = runLongWork(work);
    m_isStoring = false;
    // There are none left if the image has been read anew meanwhile.
    return m_rowsBefore.empty() ? std::nullopt : png;
}

} // namespace tsumiki
