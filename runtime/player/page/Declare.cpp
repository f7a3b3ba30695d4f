// Writes the TypeScript of all that crosses between the player and a page, into the file that it is given.

#include "player/page/Page.h"

#include <fstream>

namespace tsumiki::player {
namespace {

class Declarations {
public:
    template<typename Value> std::string typeOf()
    {
        if constexpr (Record<Value>)
            return declareRecord<Value>();
        else if constexpr (std::is_enum_v<Value>)
            return declareEnum<Value>();
        else if constexpr (std::is_same_v<Value, Json>)
            return "unknown";
        else if constexpr (Maybe<Value>)
            return typeOf<typename Value::value_type>() + " | null";
        else if constexpr (List<Value> || Tuple<Value>)
            return typeOf<typename Value::value_type>() + "[]";
        else if constexpr (std::is_void_v<Value>)
            return "void";
        else if constexpr (std::is_same_v<Value, std::string>)
            return "string";
        else
            return std::is_same_v<Value, bool> ? "boolean" : "number";
    }

    template<typename Function> std::string methodOf(const std::string& name, std::string_view parameters)
    {
        using Parts = Signature<Function>;
        return "  " + name + '(' + listed(namesIn(parameters), typename Parts::Arguments(), ", ")
            + "): " + typeOf<typename Parts::Result>() + ";\n";
    }

    std::string text() const
    {
        std::string all;
        for (const auto& [name, declaration] : m_byName)
            all += declaration;
        return all;
    }

private:
    template<typename... Values> std::string listed(const std::vector<std::string_view>& names,
                                                    const std::tuple<Values...>&, const std::string& between)
    {
        const std::vector<std::string> types{typeOf<std::decay_t<Values>>()...};
        std::string list;
        for (std::size_t index = 0; index < types.size(); ++index)
            list += (index > 0 ? between : "") + std::string(names.at(index)) + ": " + types[index];
        return list;
    }

    template<typename Value> std::string declareRecord()
    {
        std::string name(Value::kNaming.type);
        const Value sample{};
        m_byName[name] = "export interface " + name + " { " + listed(namesOf<Value>(), sample.fields(), "; ") + " }\n";
        return name;
    }

    template<typename Value> std::string declareEnum()
    {
        std::string name(namingOf(Value{}).type);
        std::string choices;
        for (const std::string_view choice : namesOf<Value>())
            choices += " | '" + std::string(choice) + '\'';
        m_byName[name] = "export type " + name + " =" + choices + ";\n";
        return name;
    }

    std::map<std::string, std::string> m_byName;
};

std::string declareAll()
{
    Declarations declarations;
    std::string calls;
    const auto add = [&]<typename Function>(const char* name, const char* parameters, Function) {
        calls += declarations.methodOf<Function>(name, parameters);
    };
    calls += "export interface Calls {\n";
    forEachCallOfThePage(add);
    calls += "}\nexport interface Answers {\n";
    forEachCallToThePage(add);
    return "// Made by the build, from runtime/player/page/Page.h.\n" + declarations.text() + calls + "}\n";
}

} // namespace
} // namespace tsumiki::player

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): a call with too few names is to stop the build
{
    return argc == 2 && (std::ofstream(argv[1]) << tsumiki::player::declareAll()).flush() ? 0 : 1;
}
