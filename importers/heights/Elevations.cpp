#include "importers/heights/Elevations.h"

#include "common/JsonText.h"
#include "importers/check/ImageCheck.h"
#include "importers/heights/HeightText.h"
#include "importers/heights/Tiled.h"
#include "importers/heights/TiledFile.h"

namespace tsumiki {

namespace {

bool isImageFile(const QByteArray& bytes)
{
    const auto starts = {"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF", "II*"};
    return std::any_of(starts.begin(), starts.end(), [&](const char* start) { return bytes.startsWith(start); })
        || bytes.startsWith(QByteArrayView("MM\0*", 4)) || (bytes.startsWith("BM") && bytes.contains('\0'));
}

Result<Elevations> elevationsOfImage(const QByteArray& bytes)
{
    ImageFile file(bytes);
    if (const Result<> size
        = file.size().isEmpty() ? Result<>() : checkMapSize(file.size().width(), file.size().height());
        !size)
        return failure(size.error());
    const QImage stored = file.size().isEmpty() ? QImage() : file.decode();
    if (stored.isNull())
        return failure(Text::tr("it is damaged (%1). Export or download it again."),
                       Text::tr("the image does not decode to its end"));

    const bool isDeep = stored.format() == QImage::Format_Grayscale16 || stored.depth() == 64;
    const QImage image = stored.convertedTo(QImage::Format_RGBA64);
    Elevations elevations{image.width(), image.height(), {}, true};
    for (const QRgba64 pixel : std::span(reinterpret_cast<const QRgba64*>(image.constBits()), pixelsIn(image.size()))) {
        const double shade = (299.0 * pixel.red() + 587.0 * pixel.green() + 114.0 * pixel.blue()) / 1000;
        elevations.values.push_back(std::round(isDeep ? shade : shade / 257));
    }
    return elevations;
}

} // namespace

Result<core::Heightmap> Elevations::toHeights(std::optional<int> maxHeight) const
{
    const double largest = *std::max_element(values.begin(), values.end());
    const double scale = maxHeight && largest > 0 ? *maxHeight / largest : 1;
    std::vector<std::uint16_t> heights;
    heights.reserve(values.size());
    for (const double value : values) {
        if (!maxHeight && (value > core::kMaxHeight || value != std::floor(value))) {
            const qint64 at = std::ssize(heights);
            return failure(badHeight(at / width + 1, at % width + 1, QString::number(value, 'g', 15)) + ' '
                           + Text::tr("To scale the values, import the file with a greatest height (--max-height)."));
        }
        heights.push_back(static_cast<std::uint16_t>(std::lround(value * scale)));
    }
    return core::Heightmap(width, depth, std::move(heights));
}

Result<core::Grid> Elevations::toGrid(core::Layer layer) const
{
    if (layer.holdsHeights())
        return toHeights();
    core::Grid grid(width, depth);
    for (int at = 0; at < std::ssize(values); ++at) {
        if (values[at] > greatestValueOf(layer) || values[at] != std::floor(values[at]))
            return failure(inFile(pathOf(layer))(
                badValue(layer, at / width + 1, at % width + 1, QString::number(values[at], 'g', 15))));
        grid.set({at % width, at / width}, static_cast<int>(values[at]));
    }
    return grid;
}

Result<Elevations> readElevations(const QByteArray& bytes)
{
    if (isImageFile(bytes))
        return elevationsOfImage(bytes);
    const QString text = decodeText(bytes);
    if (QStringView(text).trimmed().startsWith('<'))
        return tiled::parse(text).and_then(elevationsOfTiled);
    // An object may have lists besides its heights.
    if (const Result<Json> json
        = QStringView(text).trimmed().startsWith('{') ? parseJson(text.toUtf8()) : failure({})) {
        if (json->contains("layers"))
            return elevationsOfTiled(*json);
        if (json->contains("heights"))
            return readElevationText(QString::fromUtf8(toBytes(json->at("heights"))));
    }
    return readElevationText(text);
}

} // namespace tsumiki
