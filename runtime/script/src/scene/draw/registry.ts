import { Address, post } from '../../shared/port';

/** How much that is no longer drawn stays in the window, in case it comes back. */
const MAX_IDLE = 512;
const MAX_IDLE_BYTES = 128 << 20;

/** Something that the window holds for us. It points at nothing of the game's, so it keeps nothing alive here. */
export class Resource {
  isHeld = false;
  bytes = 0;
  lastFrame = 0;

  constructor(readonly id: number) {}
}

/** Gives ids to geometry, pixels and materials, and has the window drop those that fall out of use. */
export class Registry {
  frame = 0;
  /** The next sweep keeps nothing that is not drawn. */
  isSweepThorough = false;
  private lastId = 0;
  private readonly held = new Set<Resource>();

  /** Ids start again with each registry, so the window forgets those of the one before. */
  constructor() {
    post(Address.Window, { type: 'scene' });
  }

  create(): Resource {
    return new Resource(++this.lastId);
  }

  /** Sends a resource's content, for the first time or in place of the old. */
  send<Header extends { type: string }>(resource: Resource, header: Header, ...blobs: ArrayBufferView[]): void {
    post(Address.Window, { ...header, id: resource.id }, ...blobs);
    resource.isHeld = true;
    resource.bytes = blobs.reduce((sum, blob) => sum + blob.byteLength, 0);
    this.held.add(resource);
  }

  /** The ids to drop, longest unused first. */
  sweep(): number[] {
    const idle = [...this.held].filter((resource) => resource.lastFrame !== this.frame);
    let bytes = idle.reduce((sum, resource) => sum + resource.bytes, 0);
    const dropped: number[] = [];
    const most = this.isSweepThorough ? 0 : MAX_IDLE;
    this.isSweepThorough = false;
    if (idle.length <= most && bytes <= MAX_IDLE_BYTES) return dropped;
    for (const resource of idle.sort((a, b) => a.lastFrame - b.lastFrame)) {
      if (idle.length - dropped.length <= most && bytes <= MAX_IDLE_BYTES) break;
      resource.isHeld = false;
      this.held.delete(resource);
      bytes -= resource.bytes;
      dropped.push(resource.id);
    }
    return dropped;
  }
}
