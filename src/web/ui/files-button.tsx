import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";

interface FilesButtonProps extends ComponentProps<typeof Button> {
  /** Asks for a folder, and gives every file within it. */
  readonly isFolder?: boolean;
  onFiles(files: File[]): unknown;
}

/** A button that asks for several files. */
export function FilesButton({ isFolder, onFiles, ...props }: FilesButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple
        // Every browser has this attribute, but React's types do not.
        {...(isFolder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Lets the same files be chosen again, once they are mended.
          target.value = "";
        }}
      />
    </>
  );
}
