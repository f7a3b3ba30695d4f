#pragma once

#include <QSet>
#include <QStringList>

#include <set>

namespace tsumiki {

/// The strings that scripts may come up with: their literals, and what they build around one, as in
/// `'npc' + n + '.png'` or `` `npc${n}.png` ``.
class ScriptStrings {
public:
    void addScript(const QString& code);
    bool mayHave(const QString& text) const;

private:
    void addPattern(const QStringList& pieces);

    QSet<QString> m_literals;
    /// The known pieces of each built string. Anything may stand between two of them.
    std::set<QStringList> m_patterns;
};

} // namespace tsumiki
