#pragma once

#include "common/Json.h"
#include "core/events/Words.h"
#include "project/model/Languages.h"

namespace tsumiki {

/// A text that players read, in any number of languages. A plain one is in the author's own language, which is `own`
/// here, and serves everyone.
class Wording {
public:
    Wording(QString plain = {});
    /// One of Tsumiki's own.
    Wording(QString english, QString japanese);

    /// From a string, or from an object with a string for each language's code.
    static Wording fromJson(const Json& json);
    Json toJson() const;
    static Wording fromWords(const core::Words& words);
    core::Words toWords() const;

    bool isEmpty() const { return m_texts.empty(); }
    bool isPlain() const { return isEmpty() || m_texts.front().first.isEmpty(); }
    /// Those that it has, in the order in which they are written.
    QStringList languages(const QString& own) const;
    QStringList texts() const;

    /// Empty where it has not been translated into that language.
    QString only(const QString& language, const QString& own) const;
    /// What somebody who plays in that language reads: failing that the author's own, and failing that any.
    QString in(const QString& language, const QString& own) const;
    /// The English, or else the first. It is the same whoever asks.
    QString leading() const { return in("en", "en"); }
    /// For the studio's lists: the first, but of Tsumiki's own two languages, the one that it speaks now.
    QString shown() const;

    /// An empty text removes that language. What is left with only the author's own is plain.
    void set(const QString& language, const QString& text, const QString& own);

    bool operator==(const Wording&) const = default;

private:
    void add(const QString& language, QString text);

    /// By language, which is empty for a plain one. No text is empty.
    std::vector<std::pair<QString, QString>> m_texts;
};

} // namespace tsumiki
