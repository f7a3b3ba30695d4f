#include "Fit.h"

#include "FileKind.h"
#include "Files.h"
#include "ImageFit.h"
#include "Limits.h"
#include "ModelFit.h"
#include "SoundFit.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {

Result<Fitted> fitFile(const QString& path, const Cost& room)
{
    return readFile(path, limits::kSourceBytes).and_then([&](const QByteArray& bytes) -> Result<Fitted> {
        const AssetType byContent = kindOfContent(bytes).type;
        switch (byContent == AssetType::Unknown ? typeByEnding(path) : byContent) {
        case AssetType::Image:
            return fitImage(bytes, room);
        case AssetType::Sound:
            return fitSound(bytes, room);
        case AssetType::Model:
            return fitModel(path, bytes, room);
        case AssetType::Unknown:
            break;
        }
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
        stem = kind.type == AssetType::Image ? "image" : kind.type == AssetType::Sound ? "sound" : "model";
    return stem + '.' + ending;
}

} // namespace tsumiki
