import { changeWorkspace, workspace } from "../store/workspace";
import { t } from "../text";
import { MenuItem } from "../ui/Menu";

/** The settings that a workspace makes before its program starts. Nothing in the program's text shows them. */
export function Conf() {
  const settings = Object.entries(workspace.value.conf ?? {});
  if (settings.length === 0) return null;
  const remove = (removed: string) => {
    const kept = settings.filter(([key]) => key !== removed);
    changeWorkspace({ conf: kept.length > 0 ? Object.fromEntries(kept) : undefined });
  };
  return (
    <>
      <hr />
      {settings.map(([key, value]) => (
        <MenuItem
          key={key}
          label={t("Remove {key} = {value}", { key, value })}
          detail={t("It is set before the program starts, as by --conf")}
          onClick={() => remove(key)}
        />
      ))}
    </>
  );
}
