#pragma once

#include "common/Json.h"

#include <QByteArray>

namespace tsumiki {

/// Makes choices from bytes: a fuzzer's, or seeded noise. Any bytes will do.
class Chooser {
public:
    explicit Chooser(QByteArrayView bytes) : m_left(bytes) {}

    /// From 0 to `count` - 1, and 0 once the bytes have run out.
    std::size_t next(std::size_t count);
    /// One of a list that is not empty.
    template<typename List> decltype(auto) among(List& list) { return list[next(list.size())]; }

private:
    QByteArrayView m_left;
};

/// Enough bytes for one damaged file.
QByteArray seededChoices(quint32 seed);

/// Replaces or removes a few values. Flipping bytes seldom gets past a JSON parser.
Json damagedJson(Json value, Chooser& choose);
/// Changes a few bytes, and may cut the end off.
QByteArray damagedBytes(QByteArray bytes, Chooser& choose);
/// Puts in or takes out a few of the signs that text formats are made of.
QByteArray damagedText(QByteArray text, Chooser& choose);
/// Either of those, as suits a file of JSON.
QByteArray damagedJsonText(const QByteArray& text, Chooser& choose);
/// Mostly, replaces a few attributes' values.
QByteArray damagedXml(const QByteArray& text, Chooser& choose);
/// A generated model, image or sound, damaged.
QByteArray damagedAsset(Chooser& choose);

} // namespace tsumiki
