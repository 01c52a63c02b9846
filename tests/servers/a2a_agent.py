"""An agent on the official A2A SDK, to check our client against another's reading of the spec.

The first word of a message chooses what happens:

    slow      the task is returned `working` and completes a second later
    forever   the task is returned `working` and stays so until it is cancelled
    message   the reply is a bare Message, with no task
    input     the task stops at `input-required`
    fail      the task fails

Anything else completes at once. A result repeats the parts that were sent.

usage: a2a_agent.py PORT
"""

import asyncio
import sys
from uuid import uuid4

import uvicorn
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.apps import A2AStarletteApplication
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore, TaskStore, TaskUpdater
from a2a.types import (
    AgentCapabilities,
    AgentCard,
    AgentSkill,
    Artifact,
    Part,
    TaskState,
    TaskStatus,
)
from a2a.utils import new_agent_parts_message, new_agent_text_message, new_task

SLOW_SECONDS = 1


class Echo(AgentExecutor):
    def __init__(self, tasks: TaskStore) -> None:
        self.tasks = tasks
        # The event loop holds its tasks only weakly.
        self.background: set[asyncio.Task] = set()

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        parts = context.message.parts
        mode = context.get_user_input().partition(" ")[0]
        if mode == "message":
            await event_queue.enqueue_event(new_agent_parts_message(parts, context.context_id))
            return

        task = context.current_task or new_task(context.message)
        await event_queue.enqueue_event(task)
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        match mode:
            # `message/send` waits for this method, so unfinished work has to outlive it.
            case "slow":
                await updater.start_work()
                later = asyncio.create_task(self.complete_later(task.id, parts))
                self.background.add(later)
                later.add_done_callback(self.background.discard)
            case "forever":
                await updater.start_work()
            case "input":
                question = new_agent_text_message("Which one do you mean?")
                await updater.requires_input(question, final=True)
            case "fail":
                await updater.failed(new_agent_text_message("It failed, as asked."))
            case _:
                await updater.add_artifact(parts, name="echo")
                await updater.complete()

    async def complete_later(self, task_id: str, parts: list[Part]) -> None:
        await asyncio.sleep(SLOW_SECONDS)
        task = await self.tasks.get(task_id)
        if task.status.state == TaskState.working:
            task.artifacts = [Artifact(artifact_id=str(uuid4()), name="echo", parts=parts)]
            task.status = TaskStatus(state=TaskState.completed)
            await self.tasks.save(task)

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


def main() -> None:
    port = int(sys.argv[1])
    description = "Repeats what it is sent."
    card = AgentCard(
        name="Echo",
        description=description,
        url=f"http://127.0.0.1:{port}/",
        version="1.0.0",
        capabilities=AgentCapabilities(),
        default_input_modes=["text/plain", "application/json"],
        default_output_modes=["text/plain", "application/json"],
        skills=[AgentSkill(id="echo", name="Echo", description=description, tags=[])],
    )
    tasks = InMemoryTaskStore()
    app = A2AStarletteApplication(card, DefaultRequestHandler(Echo(tasks), tasks))
    uvicorn.run(app.build(), host="127.0.0.1", port=port, log_level="warning")


if __name__ == "__main__":
    main()
