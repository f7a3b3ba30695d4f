#include "editor/writing/RowMatching.h"

#include <QCryptographicHash>
#include <QHash>

#include <algorithm>
#include <numeric>

namespace tsumiki {
namespace {

constexpr int kLeadDigits = 6;
constexpr int kNextDigits = 4;

QString digitsOfHash(const QString& text, int digits)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex().left(digits));
}

/// What a row or a line is known by.
struct Clues {
    explicit Clues(const TranslationRow& row) : source(row.source.normalized(QString::NormalizationForm_C).simplified())
    {
        const QString id = row.id.normalized(QString::NormalizationForm_C);
        const qsizetype tilde = id.lastIndexOf('~');
        const qsizetype colon = id.lastIndexOf(':', tilde);
        holder = id.left(colon);
        path = id.mid(colon + 1, tilde - colon - 1);
        mark = tilde < 0 ? QString() : id.mid(tilde + 1);
    }

    QString lead() const { return mark.left(kLeadDigits); }
    QString thing() const { return holder.section('/', 2); }
    /// As in `say` or `description`.
    QString field() const
    {
        const QString last = path.section('.', -1);
        return last.isEmpty() || last.front().isDigit() ? QString() : last;
    }

    QString source;
    QString holder;
    QString path;
    QString mark;
};

using KeyOfClues = std::function<QStringList(const Clues&)>;
using Indexes = std::vector<std::size_t>;

/// Whether half of the longer is as it was, at its start and its end.
bool areAlike(const QString& one, const QString& other)
{
    const qsizetype start = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
    const qsizetype end = std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
    return 2 * std::min({start + end, one.size(), other.size()}) >= std::max(one.size(), other.size());
}

class RowMatcher {
public:
    RowMatcher(const std::vector<TranslationRow>& rows, const std::vector<TranslationRow>& lines)
        : m_rows(rows),
          m_ofRows(rows.begin(), rows.end()),
          m_ofLines(lines.begin(), lines.end()),
          m_openRows(rows.size()),
          m_openLines(lines.size()),
          m_isLineTaken(lines.size()),
          m_matches(rows.size())
    {
        std::iota(m_openRows.begin(), m_openRows.end(), 0);
        std::iota(m_openLines.begin(), m_openLines.end(), 0);
    }

    /// From the surest way to the least sure.
    std::vector<RowMatch> match()
    {
        // Where it was; moved in its events; on a renamed map; with a renamed owner, or moved with its neighbours.
        matchBy([](const Clues& it) { return QStringList{it.source, it.mark, it.holder, it.path}; });
        matchBy([](const Clues& it) { return QStringList{it.source, it.mark, it.holder}; });
        matchBy([](const Clues& it) { return QStringList{it.source, it.mark, it.thing(), it.path}; });
        matchBy([](const Clues& it) { return QStringList{it.source, it.mark, it.field()}; });
        // Before another line; among other neighbours.
        matchWhereAllAgree([](const Clues& it) { return QStringList{it.source, it.lead(), it.holder}; });
        matchWhereAllAgree([](const Clues& it) { return QStringList{it.source, it.holder, it.field()}; });
        matchWhatIsSaidOnce();
        matchReworded();
        noteAmbiguous();
        return m_matches;
    }

private:
    struct Group {
        Indexes rows;
        Indexes lines;
    };

    QHash<QStringList, Group> groupsBy(const KeyOfClues& keyOf)
    {
        std::erase_if(m_openRows, [this](std::size_t row) { return m_matches[row].sort != RowMatch::Sort::Gone; });
        std::erase_if(m_openLines, [this](std::size_t line) { return m_isLineTaken[line]; });
        QHash<QStringList, Group> groups;
        for (const std::size_t row : m_openRows)
            groups[keyOf(m_ofRows[row])].rows.push_back(row);
        for (const std::size_t line : m_openLines) {
            if (const auto group = groups.find(keyOf(m_ofLines[line])); group != groups.end())
                group->lines.push_back(line);
        }
        return groups;
    }

    void pair(std::size_t row, std::size_t line, RowMatch::Sort sort = RowMatch::Sort::Found)
    {
        m_matches[row] = {sort, line};
        m_isLineTaken[line] = true;
    }

    void matchBy(const KeyOfClues& keyOf) { matchGroups(groupsBy(keyOf)); }

    /// Words that have been translated in two ways need their neighbours to be told apart.
    void matchWhereAllAgree(const KeyOfClues& keyOf)
    {
        QHash<QStringList, Group> groups = groupsBy(keyOf);
        for (std::size_t row = 0; row < m_rows.size() && !groups.isEmpty(); ++row) {
            const auto group = groups.constFind(keyOf(m_ofRows[row]));
            if (group != groups.cend() && m_rows[row].translation != m_rows[group->rows.front()].translation)
                groups.erase(group);
        }
        matchGroups(groups);
    }

    /// Where several rows say the same, it makes no difference which is which.
    void matchGroups(const QHash<QStringList, Group>& groups)
    {
        for (const Group& group : groups) {
            const auto agrees
                = [&](std::size_t row) { return m_rows[row].translation == m_rows[group.rows.front()].translation; };
            if (group.lines.empty() || group.lines.size() > group.rows.size()
                || !std::ranges::all_of(group.rows, agrees))
                continue;
            for (std::size_t at = 0; at < group.lines.size(); ++at)
                pair(group.rows[at], group.lines[at]);
            for (std::size_t at = group.lines.size(); at < group.rows.size(); ++at) {
                if (m_rows[group.rows[at]].id == m_rows[group.rows.front()].id)
                    m_matches[group.rows[at]].sort = RowMatch::Sort::Found;
            }
        }
    }

    /// One "Yes" that has gone is not another that is new.
    void matchWhatIsSaidOnce()
    {
        const auto groups = groupsBy([](const Clues& it) { return QStringList{it.source, it.field()}; });
        if (groups.isEmpty())
            return;
        QHash<QString, int> counts;
        for (const std::vector<Clues>* side : {&m_ofRows, &m_ofLines}) {
            for (const Clues& clues : *side)
                ++counts[clues.source];
        }
        for (const Group& group : groups) {
            if (!group.lines.empty() && counts[m_ofLines[group.lines.front()].source] == 2)
                pair(group.rows.front(), group.lines.front());
        }
    }

    void matchReworded()
    {
        const auto groups = groupsBy([](const Clues& it) { return QStringList{it.mark, it.holder, it.path}; });
        for (const Group& group : groups) {
            if (group.rows.size() != 1 || group.lines.size() != 1)
                continue;
            const QString& before = m_ofRows[group.rows.front()].source;
            const QString& now = m_ofLines[group.lines.front()].source;
            if (before != now && areAlike(before, now))
                pair(group.rows.front(), group.lines.front(), RowMatch::Sort::FoundWithOtherSource);
        }
    }

    void noteAmbiguous()
    {
        const auto groups = groupsBy([](const Clues& it) { return QStringList{it.source}; });
        for (const Group& group : groups) {
            for (const std::size_t row : group.rows)
                m_matches[row].sort = group.lines.empty() ? RowMatch::Sort::Gone : RowMatch::Sort::Ambiguous;
        }
    }

    const std::vector<TranslationRow>& m_rows;
    std::vector<Clues> m_ofRows;
    std::vector<Clues> m_ofLines;
    Indexes m_openRows;
    Indexes m_openLines;
    std::vector<bool> m_isLineTaken;
    std::vector<RowMatch> m_matches;
};

} // namespace

QString markedId(const QString& id, const QStringList& lead, const QString& next)
{
    return id + '~' + digitsOfHash(lead.join('\n'), kLeadDigits) + digitsOfHash(next, kNextDigits);
}

std::vector<RowMatch> matchRows(const std::vector<TranslationRow>& rows, const std::vector<TranslationRow>& lines)
{
    return RowMatcher(rows, lines).match();
}

} // namespace tsumiki
