#include "importers/fit/FrameSequence.h"

#include "common/SizeLimits.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/Model.h"
#include "importers/fit/SideFiles.h"
#include "importers/sheets/SheetMetadata.h"
#include "importers/sheets/Slicing.h"

#include <QBuffer>
#include <QCollator>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace tsumiki {
namespace {

/// As near to a square as its frames allow.
QSize cellsOfFrames(QSize frame, qint64 count)
{
    const double square = std::sqrt(static_cast<double>(count) * frame.height() / frame.width());
    const qint64 columns = std::clamp<qint64>(std::llround(std::ceil(square)), 1, count);
    return {static_cast<int>(columns), static_cast<int>((count + columns - 1) / columns)};
}

bool fitsOnASheet(QSize frame, qint64 count)
{
    if (frame.isEmpty() || count < 1 || count > limits::kSpriteFrames)
        return false;
    const QSize cells = cellsOfFrames(frame, count);
    const qint64 width = qint64{cells.width()} * frame.width();
    const qint64 height = qint64{cells.height()} * frame.height();
    return std::max(width, height) <= limits::kImageSide && width * height <= limits::kImagePixels;
}

QStringList framesUnder(const QString& folder)
{
    QStringList files = filesUnder(folder);
    files.removeIf([](const QString& file) { return typeOfSource(file) == AssetType::Unknown; });
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::sort(files.begin(), files.end(), collator);
    return files;
}

} // namespace

void checkSequenceSize(QSize frame, qint64 count)
{
    if (frame.isEmpty() || count < 1)
        throw gltf::Fault(Text::tr("it has no frames"));
    if (!fitsOnASheet(frame, count))
        throw gltf::Unfit(
            fill(Text::tr("its %1 frames of %2 × %3 pixels are too many for one sheet. Make them smaller or fewer."),
                 count, frame.width(), frame.height()));
}

bool isAnimatedGif(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return bytes.startsWith("GIF8") && QImageReader(&buffer).imageCount() > 1;
}

FrameSequence readGif(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const int count = reader.imageCount();
    const QSize size = reader.size();
    checkSequenceSize(size, count);
    FrameSequence sequence;
    while (std::ssize(sequence.frames) < count) {
        const QImage picture = reader.read();
        if (picture.size() != size)
            throw gltf::Fault(Text::tr("the image does not decode to its end"));
        // Browsers show a frame with no delay for a tenth of a second.
        sequence.frames.push_back({picture, reader.nextImageDelay() > 10 ? reader.nextImageDelay() : 100});
    }
    return sequence;
}

bool holdsFrames(const QString& folder)
{
    static const QRegularExpression numbered(R"(\d\)?\.\w+\z)");
    const QStringList files = framesUnder(folder);
    const QSize size = QImageReader(files.value(0)).size();
    return files.size() > 1 && fitsOnASheet(size, files.size())
        && std::all_of(files.begin(), files.end(), [&](const QString& file) {
               return file.contains(numbered) && QImageReader(file).size() == size;
           });
}

FrameSequence readFrames(const QString& folder)
{
    FrameSequence sequence;
    for (const QString& file : framesUnder(folder)) {
        const Result<QImage> picture = readFile(file, limits::kSourceBytes).and_then(decodeSourceImage);
        if (!picture)
            throw gltf::Unfit(inFile(QFileInfo(file).fileName())(picture.error()));
        // `walk/1.png` is of the clip `walk`, as `walk1.png` is.
        const QString name = QFileInfo(file).fileName();
        sequence.frames.push_back(
            {.picture = *picture, .name = name[0].isDigit() ? QDir(folder).relativeFilePath(file) : name});
    }
    checkSequenceSize(sequence.frames.empty() ? QSize() : sequence.frames.front().picture.size(),
                      std::ssize(sequence.frames));
    return sequence;
}

Result<Fitted> fitFrameSequence(const std::function<FrameSequence()>& read, const Cost& room)
{
    return gltf::attempt([&] {
        const FrameSequence sequence = read();
        const QSize size = sequence.frames.front().picture.size();
        const QSize cells = cellsOfFrames(size, std::ssize(sequence.frames));
        QImage sheet(cells.width() * size.width(), cells.height() * size.height(), QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        Json frames = Json::array();
        for (const auto& [picture, milliseconds, name] : sequence.frames) {
            const int index = static_cast<int>(frames.size());
            const QPoint corner(index % cells.width() * size.width(), index / cells.width() * size.height());
            painter.drawImage(corner, picture, {{}, size});
            frames.push_back(
                {{"filename", name.isEmpty() ? QString::number(index) : name},
                 {"frame", {{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}}},
                 {"duration", milliseconds}});
        }
        painter.end();
        Json meta{{"frameTags", sequence.tags}};
        if (sequence.pivot) {
            meta["slices"][0]["keys"][0] = {{"bounds", {{"x", 0}, {"y", 0}}},
                                            {"pivot", {{"x", sequence.pivot->x()}, {"y", sequence.pivot->y()}}}};
        }
        const QByteArray png = encodeImage(sheet, sheet.size(), false);
        if (png.size() > room.bytes || qint64{sheet.width()} * sheet.height() > room.pixels)
            throw gltf::Unfit(Text::tr("the project has no room for its sheet. Remove another asset."));
        return Fitted{.bytes = png,
                      .changes = QStringList{fill(Text::tr("Made a sprite of its frames: %1."), frames.size())}
                          + sequence.changes,
                      .atlas = QString::fromUtf8(toBytes({{"frames", frames}, {"meta", meta}}))};
    });
}

Result<Sprite> spriteOfAnimation(const Fitted& sheet, const QString& source, QStringList* notes)
{
    Result<Sprite> sprite = readAtlas(sheet.atlas, notes).and_then([&](const Sprite& atlas) {
        return decodeSheet(sheet.bytes).and_then([&](const QImage& image) { return sliceByAtlas(image, atlas); });
    });
    // Aseprite has real transparency, so a background in its file was drawn to be seen.
    if (sprite && QFileInfo(source).suffix().startsWith("ase", Qt::CaseInsensitive))
        sprite->colourKey.reset();
    return sprite;
}

} // namespace tsumiki
