#pragma once

#include "importers/fit/Fit.h"

/// What is done to a model that has been fitted. Each takes a glb that passes the check, and keeps it within `room`.
namespace tsumiki {

/// How a file of clips relates to a character, the nearest first.
enum class SkeletonMatch { SameModel, SameSkeleton, BothHumanoid, None };

SkeletonMatch skeletonMatchOf(const QByteArray& character, const QByteArray& donor);
/// `source` is the donor's file. A failure names the bones that do not match.
Result<Fitted> withClipsOf(const QByteArray& character, const QByteArray& donor, const QString& source,
                           const Cost& room);
/// Nothing unless it is a humanoid with no clips.
std::optional<Fitted> withOurClips(const QByteArray& character, const Cost& room);
Result<Fitted> withoutClips(const QByteArray& model, const QStringList& names);

bool wantsTexture(const QByteArray& model);
Result<Fitted> withTexture(const QByteArray& model, const QString& imagePath, const Cost& room);
/// With its colours taken for sRGB ones after all, or for linear ones.
Result<Fitted> withColoursTakenAs(const QByteArray& model, bool isSrgb);

} // namespace tsumiki
