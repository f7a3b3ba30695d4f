#pragma once

#include "project/actions/LineKey.h"
#include "project/model/References.h"

// How problems and errors tell an author which line of which events they mean.

namespace tsumiki {

struct EventPart;

/// The other way from `keyOf`. Nothing for a key that is no owner's.
std::optional<EventOwner> ownerOfKey(const Project& project, const QString& key);

QString sentenceOfPart(const EventPart& part);

/// As in `gate, on cave: “Take 1 from keys”`. Only the owner's title where `path` leads to no line.
QString nameOfLine(const Project& project, const EventOwner& owner, const std::string& path);
/// Empty where it has no owner.
QString nameOfLine(const Project& project, const LineKey& line);
/// That of its line for one in events, and else what holds it and the label of its row.
QString nameOfPlace(const Project& project, const Reference& reference);

} // namespace tsumiki
