#include "Lobby.h"

#include "IntegerMath.h"

namespace tsumiki {

namespace {

QString labelOf(const Json& item, const QString& fallback)
{
    const QString label = item.value("label", QString());
    return label.isEmpty() ? fallback : label;
}

} // namespace

Lobby::Lobby(const Project& project, Choices choices)
    : m_meta(project.meta()),
      m_title(project.title()),
      m_help(m_meta.value("help", QString())),
      m_choices(std::move(choices))
{
    const Json slots = m_meta.value("looks", Json::object());
    for (const auto& slot : slots.items()) {
        const std::string owner = slot.value().value("owner", "each");
        for (int seat = 0; seat < (owner == "each" ? m_meta.value("seats", 1) : 1); ++seat)
            m_tabs.emplace_back(slot.key(), owner == "player2" ? 1 : seat);
    }
}

void Lobby::fill(View& view)
{
    view.looks = m_choices.looks;
    if (m_tab >= 0)
        view.preview = Preview{QString::fromStdString(m_tabs[m_tab].first), m_tabs[m_tab].second,
                               std::exchange(m_taps, {}), m_covered};
}

QVariantList Lobby::rows() const
{
    QVariantList list;
    for (const Row& row : listRows())
        list << QVariantMap{{"label", row.label}, {"text", row.text}, {"isTyped", row.typed != nullptr}};
    return list;
}

void Lobby::step(int row, int direction)
{
    if (const auto change = listRows().at(row).step)
        change(m_choices, direction);
    Q_EMIT changed();
}

void Lobby::type(int row, const QString& text)
{
    if (const auto typed = listRows().at(row).typed)
        m_choices.*typed = text;
    Q_EMIT changed();
}

QStringList Lobby::tabs() const
{
    QStringList titles;
    for (const auto& [slot, seat] : m_tabs) {
        const QString label = labelOf(m_meta["looks"][slot], QString::fromStdString(slot));
        titles << (m_meta.value("seats", 1) > 1 ? tsumiki::fill(tr("%1 (%2P)"), label, seat + 1) : label);
    }
    return titles;
}

void Lobby::openTab(int tab)
{
    m_tab = std::clamp<int>(tab, -1, std::ssize(m_tabs) - 1);
    m_taps.clear();
    Q_EMIT changed();
}

void Lobby::openSlot(const QString& slot)
{
    const auto isOpen = [&](const auto& tab) { return tab.first == slot.toStdString(); };
    if (m_tab < 0 || !isOpen(m_tabs[m_tab]))
        openTab(static_cast<int>(std::find_if(m_tabs.begin(), m_tabs.end(), isOpen) - m_tabs.begin()));
}

QStringList Lobby::options() const
{
    QStringList labels;
    for (const Json& each : offered())
        labels << labelOf(each, each["id"].get<QString>());
    return labels;
}

int Lobby::option() const
{
    return m_tab < 0 ? -1 : m_choices.lookIndex(m_meta, m_tabs[m_tab].first, m_tabs[m_tab].second);
}

void Lobby::choose(int option)
{
    if (const Json all = offered(); option >= 0 && option < std::ssize(all))
        m_choices.setLook(m_meta, m_tabs[m_tab].first, m_tabs[m_tab].second, all[option]["id"]);
    Q_EMIT changed();
}

QString Lobby::description() const
{
    return option() < 0 ? QString() : offered()[option()].value("description", QString());
}

std::vector<Lobby::Row> Lobby::listRows() const
{
    std::vector<Row> list{{tr("Your name"), m_choices.name, {}, &Choices::name}};
    if (m_meta.value("seats", 1) > 1) {
        const Json cpus = m_meta.value("opponents", Json::array());
        const bool isFriend = m_choices.opponent == Choices::kFriend;
        const int count = std::max<int>(std::ssize(cpus), 1) + 1;
        list.push_back({tr("Your seat"), tsumiki::fill(tr("Player %1"), m_choices.seat + 1),
                        [](Choices& choices, int) { choices.swapSeats(); }});
        list.push_back({tr("Opponent"),
                        isFriend           ? tr("A friend")
                            : cpus.empty() ? "CPU"
                                           : cpus[m_choices.opponent].get<QString>(),
                        [count](Choices& choices, int direction) {
                            choices.opponent = core::wrap(choices.opponent + 1 + direction, count) - 1;
                        }});
        if (isFriend)
            list.push_back({tr("Friend's name"), m_choices.friendName, {}, &Choices::friendName});
    }
    const Json ranges = m_meta.value("options", Json::object());
    for (const auto& range : ranges.items()) {
        const double value = m_choices.option(m_meta, range.key());
        const double stride = range.value().value("step", 0.0);
        list.push_back({labelOf(range.value(), QString::fromStdString(range.key())), QString::number(value),
                        [name = range.key(), value, stride = stride > 0 ? stride : 1](Choices& choices, int direction) {
                            // Rounded, so that three steps of 0.1 are 0.3.
                            choices.options[name] = std::round((value + direction * stride) * 1e6) / 1e6;
                        }});
    }
    return list;
}

Json Lobby::offered() const
{
    return m_tab < 0 ? Json::array() : m_meta["looks"][m_tabs[m_tab].first].value("options", Json::array());
}

} // namespace tsumiki
