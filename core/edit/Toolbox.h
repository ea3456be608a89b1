#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The tools, the one in hand, and its gesture. Both views feed it, which is what links their cursors.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Session& session, QObject* parent = nullptr);

    /// In tool bar order.
    const std::vector<Tools>& groups() const { return m_groups; }
    const QStringList& groupTitles() const { return m_titles; }
    /// Before the menus are built.
    void addGroup(const QString& title, Tools tools)
    {
        m_titles << title;
        m_groups.push_back(std::move(tools));
    }
    const ToolInfo& current() const { return m_current->info(); }
    void choose(const QString& id);

    const ToolSettings& settings() const { return m_settings; }
    void setSettings(const ToolSettings& settings);
    // These also take up a tool that uses the choice, unless the one in hand does.
    void choose(CoverCode cover);
    void choose(StructureCode structure);
    void choose(UnitCode unit);
    /// Grows or shrinks the current tool by a step that suits its size.
    void resizeTool(int direction);

    /// Moves the pointer of every tool that `Snaps`. An empty function turns that off.
    void setSnap(std::function<MapPoint(MapPoint)> snap) { m_snap = std::move(snap); }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void linger();
    /// The button comes up, which ends all but a gesture of several clicks.
    void lift();
    void dropPoint();
    /// Ends any gesture.
    void release();
    void cancel();
    void leave();

    bool isDragging() const { return m_drag != nullptr; }
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    Outline preview();
    Guides guides();

Q_SIGNALS:
    /// The tool or its settings.
    void changed();
    void pointerMoved();

private:
    template <typename Code>
    void chooseFor(ToolInfo::Option option, const QString& usualTool, Code ToolSettings::* setting,
                   Code code);

    /// If a tool refuses, its gesture is given up and the user is told why.
    void attempt(const std::function<void()>& step);
    void fitBrushToCover();
    Pointer snapped(Pointer pointer) const;

    Session& m_session;
    std::vector<Tools> m_groups;
    QStringList m_titles;
    Tool* m_current;
    ToolSettings m_settings;
    bool m_brushIsForWays = false;
    int m_otherBrushCells = 1;
    std::unique_ptr<Drag> m_drag;
    std::optional<Pointer> m_pointer;
    std::function<MapPoint(MapPoint)> m_snap;
};

} // namespace defilade
