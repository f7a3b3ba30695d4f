#include "editor/assets/Showcase.h"

#include "project/storage/Files.h"
#include "project/storage/Trust.h"

#include <QResource>

namespace tsumiki {

Project showcaseOf(AssetType type, const QByteArray& bytes, int clip)
{
    Project project;
    project.home = kBuiltInHome;
    project.settings.meta.countdown = 0;
    project.files[kAssetFolder + (type == AssetType::Model ? "model.glb" : "image")] = bytes;
    project.files[kRulesFile] = "export function init(g) { g.state.clip = " + QByteArray::number(clip) + "; }";
    project.files[kVisualFile] = QResource(":/scripts/showcase.js").uncompressedData();
    return project;
}

QString summaryOf(const Inspection& inspection)
{
    const Json& stats = inspection.stats;
    QString size = sizeText(inspection.cost.bytes);
    const auto number = [&](const char* key) { return stats.value(key, qint64{0}); };
    if (stats.contains("width"))
        return fill(Text::tr("%1 × %2 pixels, %3"), number("width"), number("height"), size);
    if (stats.contains("seconds"))
        return fill(Text::tr("%1 s, %2 ch, %3 Hz, %4"), stats.value("seconds", 0.0), number("channels"), number("rate"),
                    size);
    if (stats.contains("characters"))
        return fill(Text::tr("%1, %2, %3"), stats.value("family", QString()),
                    Text::tr("%n character(s)", nullptr, stats.value("characters", 0)), size);
    if (stats.contains("triangles"))
        return fill(Text::tr("%1, %2, %3"), Text::tr("%n triangle(s)", nullptr, stats.value("triangles", 0)),
                    Text::tr("%n clip(s)", nullptr, stats.value("animations", 0)), size);
    return size;
}

} // namespace tsumiki
