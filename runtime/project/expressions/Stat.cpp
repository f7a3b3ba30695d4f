#include "project/expressions/Stat.h"

namespace tsumiki {

Stat Stat::fromJson(const Json& json)
{
    Stat stat;
    stat.m_json = json.is_string() ? json : Json(json.get<int>());
    return stat;
}

std::optional<core::Expression> Stat::expression(int least) const
{
    if (!m_json.is_string())
        return std::nullopt;
    core::Expression compiled = compileExpression(m_json);
    compiled.limitTo(least, kMostStat);
    return compiled;
}

int Stat::atStart() const
{
    const core::Variables none;
    core::Random random;
    const std::optional<core::Expression> compiled = expression();
    return compiled ? compiled->numberIn(core::Scope(none, random)) : m_json.get<int>();
}

} // namespace tsumiki
