#include "importers/fit/Fit.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "importers/fit/Aseprite.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/ModelFit.h"
#include "importers/fit/SideFiles.h"
#include "importers/fit/SoundFit.h"
#include "project/storage/FileNames.h"
#include "project/storage/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {
namespace {

/// A program's own file, and what it can export for us.
struct AuthoringFormat {
    const char* ending;
    const char* program;
    const char* format;
};

const AuthoringFormat* authoringOf(const QString& path)
{
    static constexpr auto all = std::to_array<AuthoringFormat>({
        {"blend", "Blender", "glTF 2.0 (.glb)"},
        {"bbmodel", "Blockbench", "glTF"},
        {"vroid", "VRoid Studio", "VRM"},
        {"max", "3ds Max", "FBX"},
        {"ma", "Maya", "FBX"},
        {"mb", "Maya", "FBX"},
        {"c4d", "Cinema 4D", "FBX"},
        {"mqo", "Metasequoia", "OBJ"},
        {"mqoz", "Metasequoia", "OBJ"},
        {"skp", "SketchUp", "DAE"},
        {"psd", "Photoshop", "PNG"},
        {"clip", "CLIP STUDIO PAINT", "PNG"},
        {"kra", "Krita", "PNG"},
        {"xcf", "GIMP", "PNG"},
        {"edg", "EDGE", "PNG"},
        {"piskel", "Piskel", "GIF"},
        {"aup3", "Audacity", "Ogg"},
    });
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto* found
        = std::find_if(all.begin(), all.end(), [&](const AuthoringFormat& each) { return ending == each.ending; });
    return found == all.end() ? nullptr : found;
}

/// Nothing is done to a font but its name.
Result<Fitted> fitFont(const QString& path, const QByteArray& bytes)
{
    if (kindOfContent(bytes).type != AssetType::Font)
        return failure(Text::tr("it is not a font that Tsumiki can read. Use a .ttf, .otf or .woff2 file."));
    const Problems problems = inspectAsset(legalName(path, bytes), bytes).problems;
    return problems.empty() ? Result<Fitted>(Fitted{bytes}) : failure("%1", problems.front().message);
}

} // namespace

Result<Fitted> fitFile(const QString& path, const Cost& room)
{
    if (QFileInfo(path).isDir())
        return fitFrameSequence([&] { return readFrames(path); }, room);
    return readFile(path, limits::kSourceBytes).and_then([&](const QByteArray& bytes) -> Result<Fitted> {
        if (isAseprite(bytes))
            return fitFrameSequence([&] { return readAseprite(bytes); }, room);
        if (isAnimatedGif(bytes))
            return fitFrameSequence([&] { return readGif(bytes); }, room);
        const AssetType byContent = kindOfContent(bytes).type;
        switch (byContent == AssetType::Unknown ? typeOfSource(path) : byContent) {
        case AssetType::Image:
            return fitImage(bytes, room);
        case AssetType::Sound:
            return fitSound(bytes, room);
        case AssetType::Model:
            return fitModel(path, bytes, room);
        case AssetType::Font:
            return fitFont(path, bytes);
        case AssetType::Unknown:
            break;
        }
        if (const AuthoringFormat* source = authoringOf(path))
            return failure(Text::tr("only %1 can read it. Export it from there as %2."), source->program,
                           source->format);
        return failure(
            Text::tr("it is not an image, a sound or a model that Tsumiki can convert. Save it as PNG, Ogg or glb."));
    });
}

QString legalName(const QString& name, const QByteArray& bytes)
{
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression illegal("[^a-z0-9._-]+");
    static const QRegularExpression loose(R"(\A[._-]+|[._-]+\z)");
    const FileKind kind = kindOfContent(bytes);
    const QFileInfo file(name);
    const QString ending = kind.is(file.suffix().toLower()) ? file.suffix().toLower() : kind.endings.value(0);

    QString stem = file.completeBaseName().normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    const QString before = stem;
    stem = stem.replace(illegal, "-").left(limits::kNameLength - 1 - ending.size());
    if (stem != before || stem.indexOf(loose) == 0)
        stem.remove(loose);
    if (stem.isEmpty())
        stem = kind.type == AssetType::Image ? "image"
            : kind.type == AssetType::Sound  ? "sound"
            : kind.type == AssetType::Font   ? "font"
                                             : "model";
    return portableNameOf(stem + '.' + ending);
}

} // namespace tsumiki
